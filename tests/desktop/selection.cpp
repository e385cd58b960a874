#include "desktop/desktop.hpp"

#include <fmt/core.h>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <array>

namespace noiselab::test {
namespace {

/// Owns an X selection, which is how both the clipboard and drag and drop hand data over.
class SelectionOwner {
public:
    SelectionOwner(Display* display, const char* selection)
        : display_(display), window_(XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)) {
        XSetSelectionOwner(display, atom(selection), window_, CurrentTime);
        XSync(display, False);
    }
    SelectionOwner(const SelectionOwner&) = delete;
    SelectionOwner& operator=(const SelectionOwner&) = delete;
    ~SelectionOwner() {
        XDestroyWindow(display_, window_);
        XSync(display_, False);
    }

    [[nodiscard]] long atom(const char* name) const { return static_cast<long>(XInternAtom(display_, name, False)); }

    void tell(Window target, const char* message, std::array<long, 4> data) const {
        XEvent event{
            .xclient = {.type = ClientMessage, .window = target, .message_type = Atom(atom(message)), .format = 32}};
        event.xclient.data.l[0] = static_cast<long>(window_);
        std::ranges::copy(data, &event.xclient.data.l[1]);
        XSendEvent(display_, target, False, NoEventMask, &event);
    }

    XEvent await(int type) const {
        XEvent event{};
        if (!eventually([&] { return XCheckTypedWindowEvent(display_, window_, type, &event) == True; })) {
            throw std::runtime_error("the window never answered");
        }
        return event;
    }

    /// Asks another owner for its text.
    [[nodiscard]] std::string fetch(const char* selection) const {
        const Atom property = atom("FETCHED");
        XConvertSelection(display_, atom(selection), atom("UTF8_STRING"), property, window_, CurrentTime);
        await(SelectionNotify);
        XTextProperty fetched{};
        XGetTextProperty(display_, window_, &fetched, property);
        std::string text(fetched.value, fetched.value + fetched.nitems);
        XFree(fetched.value);
        return text;
    }

    /// Waits for the request, and answers it with `text`.
    void serve(const std::string& text) const {
        XEvent event = await(SelectionRequest);
        const XSelectionRequestEvent asked = event.xselectionrequest;
        XChangeProperty(display_, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
        event.xselection = {.type = SelectionNotify,
                            .requestor = asked.requestor,
                            .selection = asked.selection,
                            .target = asked.target,
                            .property = asked.property,
                            .time = asked.time};
        XSendEvent(display_, asked.requestor, False, NoEventMask, &event);
    }

private:
    Display* display_;
    Window window_;
};

} // namespace

void Desktop::drop(const std::filesystem::path& file, Point point) const {
    constexpr long protocolVersion = 5L << 24;
    const SelectionOwner source(static_cast<Display*>(display_), "XdndSelection");
    source.tell(frontWindow(), "XdndEnter", {protocolVersion, source.atom("text/uri-list")});
    source.tell(frontWindow(), "XdndPosition",
                {0, point.x << 16 | point.y, CurrentTime, source.atom("XdndActionCopy")});
    source.tell(frontWindow(), "XdndDrop", {0, CurrentTime});
    std::string uri = "file://";
    for (const char byte : file.string()) {
        uri +=
            byte > ' ' && byte != '%' ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    source.serve(uri + "\r\n");
    while (source.await(ClientMessage).xclient.message_type != Atom(source.atom("XdndFinished"))) {
    }
}

void Desktop::paste(const std::string& text) const {
    const SelectionOwner clipboard(static_cast<Display*>(display_), "CLIPBOARD");
    press("ctrl+v");
    clipboard.serve(text);
}

std::string Desktop::clipboard() const {
    return SelectionOwner(static_cast<Display*>(display_), "SECONDARY").fetch("CLIPBOARD");
}

} // namespace noiselab::test
