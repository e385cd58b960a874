#include "ui/platform/xim_client.hpp"

#include "os/worker_pool.hpp"
#include "ui/platform/glfw.hpp"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <utility>

namespace noiselab::ui {
namespace {

/// Calls `wake` whenever bytes arrive on a descriptor, and reads none of them.
class ArrivalWatcher {
public:
    ArrivalWatcher(int descriptor, std::function<void()> wake) {
        epoll_event arrival{.events = EPOLLIN | EPOLLET, .data = {.fd = descriptor}};
        epoll_event stop{.events = EPOLLIN, .data = {.fd = stop_}};
        epoll_ctl(poll_, EPOLL_CTL_ADD, descriptor, &arrival);
        epoll_ctl(poll_, EPOLL_CTL_ADD, stop_, &stop);
        thread_ = std::thread([this, wake = std::move(wake)] {
            epoll_event event{};
            while (event.data.fd != stop_) {
                wake();
                epoll_wait(poll_, &event, 1, -1);
            }
        });
    }
    ArrivalWatcher(const ArrivalWatcher&) = delete;
    ArrivalWatcher& operator=(const ArrivalWatcher&) = delete;

    ~ArrivalWatcher() {
        eventfd_write(stop_, 1);
        thread_.join();
        close(stop_);
        close(poll_);
    }

private:
    int poll_ = epoll_create1(EPOLL_CLOEXEC);
    int stop_ = eventfd(0, EFD_CLOEXEC);
    std::thread thread_;
};

/// This is far longer than an input method takes for a key.
constexpr std::chrono::seconds answerTimeout{2};

/// Runs `call` on a detached thread. The last owner of `connection` closes it.
template <typename Connection, typename Call>
auto runDetached(std::shared_ptr<Connection> connection, Call call) {
    std::packaged_task<std::invoke_result_t<Call, Connection&>()> task(
        [connection = std::move(connection), call]() mutable { return call(*std::exchange(connection, nullptr)); });
    auto answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

} // namespace

class XimClient::Connection {
public:
    Connection(Display* display, ::Window window, std::function<void()> wake)
        : display_(display), window_(window), watcher_(std::in_place, ConnectionNumber(display), std::move(wake)) {
        XSetLocaleModifiers("");
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    ~Connection() {
        readEvents();
        if (context_ != nullptr) {
            XDestroyIC(context_);
        }
        if (method_ != nullptr) {
            XCloseIM(method_);
        }
        XCloseDisplay(display_);
    }

    /// Does nothing if no input method runs.
    void open() {
        if (method_ != nullptr) {
            return;
        }
        method_ = XOpenIM(display_, nullptr, nullptr, nullptr);
        if (method_ == nullptr) {
            return;
        }
        XIMCallback ended{reinterpret_cast<XPointer>(this), onEnded};
        XSetIMValues(method_, XNDestroyCallback, &ended, nullptr);
        // The input method shows the unfinished text itself, with its candidates.
        context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window_,
                             XNFocusWindow, window_, nullptr);
    }

    /// Only this function may be called while another call is running.
    void stopWaking() { watcher_.reset(); }

    void beginTyping(XPoint spot) {
        readEvents();
        const bool moved = spot.x != spot_.x || spot.y != spot_.y;
        spot_ = spot;
        if (focused_ && moved) {
            sendSpot();
        }
        focus();
        readEvents();
    }

    void endTyping() {
        readEvents();
        if (context_ != nullptr && std::exchange(focused_, false)) {
            XFree(Xutf8ResetIC(context_));
            XUnsetICFocus(context_);
        }
        readEvents();
    }

    std::uint32_t offer(const Key& key) {
        readEvents();
        open();
        focus();
        const auto state = focused_ ? stateFor(key) : std::nullopt;
        if (!state) {
            return 0;
        }
        // The time comes back with a key that is passed on, so it serves as the ticket.
        const auto now = std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
        lastTicket_ = std::max(static_cast<std::uint32_t>(now), lastTicket_ + 1);
        XEvent event{.xkey = {.type = key.pressed ? KeyPress : KeyRelease,
                              .serial = LastKnownRequestProcessed(display_),
                              .display = display_,
                              .window = window_,
                              .root = DefaultRootWindow(display_),
                              .time = lastTicket_,
                              .state = *state,
                              .keycode = static_cast<unsigned>(key.keycode),
                              .same_screen = True}};
        if (XFilterEvent(&event, window_) == False) {
            return 0;
        }
        // XIM sends no message when it keeps a key. This call waits for a reply, which comes after any answer to the
        // key.
        sendSpot();
        return lastTicket_;
    }

    std::vector<Answer> takeAnswers() {
        readEvents();
        return std::exchange(answers_, {});
    }

private:
    /// Xlib has already freed the input method and its context.
    static void onEnded(XIM /*method*/, XPointer self, XPointer /*unused*/) {
        Connection& connection = *reinterpret_cast<Connection*>(self);
        connection.method_ = nullptr;
        connection.context_ = nullptr;
        connection.focused_ = false;
    }

    void focus() {
        if (context_ != nullptr && !std::exchange(focused_, true)) {
            sendSpot();
            XSetICFocus(context_);
        }
    }

    void sendSpot() {
        XVaNestedList attributes = XVaCreateNestedList(0, XNSpotLocation, &spot_, nullptr);
        XSetICValues(context_, XNPreeditAttributes, attributes, nullptr);
        XFree(attributes);
    }

    /// GLFW does not report the layout's group, AltGr or the lock keys, so this searches for a state that types the
    /// same character. It is empty if none does, as for the last key of a composed letter. That key is typed as it is.
    [[nodiscard]] std::optional<unsigned> stateFor(const Key& key) const {
        const unsigned known = (key.shift ? ShiftMask : 0) | (key.control ? ControlMask : 0) |
                               (key.alt ? Mod1Mask : 0) | (key.super ? Mod4Mask : 0);
        if (key.character == 0) {
            return known;
        }
        for (unsigned group = 0; group < XkbNumKbdGroups; ++group) {
            for (const unsigned more : {0, LockMask, Mod2Mask, Mod5Mask}) {
                const unsigned state = XkbBuildCoreState(known | more, group);
                XKeyEvent event{.type = KeyPress,
                                .display = display_,
                                .state = state,
                                .keycode = static_cast<unsigned>(key.keycode)};
                char typed = 0;
                if (XLookupString(&event, &typed, 1, nullptr, nullptr) == 1 && key.character < 0x80 &&
                    static_cast<char32_t>(typed) == key.character) {
                    return state;
                }
            }
        }
        return std::nullopt;
    }

    std::string textOf(XKeyEvent& event) {
        Status status = 0;
        std::string text(Xutf8LookupString(context_, &event, nullptr, 0, nullptr, &status), '\0');
        Xutf8LookupString(context_, &event, text.data(), static_cast<int>(text.size()), nullptr, &status);
        return text;
    }

    void readEvents() {
        while (XPending(display_) > 0) {
            XEvent event;
            XNextEvent(display_, &event);
            if (event.type == MappingNotify) {
                XRefreshKeyboardMapping(&event.xmapping);
            }
            if (XFilterEvent(&event, None) == True || event.type != KeyPress || context_ == nullptr) {
                continue;
            }
            // Xlib delivers text as a press of keycode 0.
            answers_.push_back(event.xkey.keycode == 0 ? Answer{.text = textOf(event.xkey)}
                                                       : Answer{.ticket = static_cast<std::uint32_t>(event.xkey.time)});
        }
    }

    Display* display_;
    ::Window window_;
    XIM method_ = nullptr;
    XIC context_ = nullptr;
    bool focused_ = false;
    XPoint spot_{};
    std::uint32_t lastTicket_ = 0;
    std::vector<Answer> answers_;
    std::optional<ArrivalWatcher> watcher_;
};

XimClient::XimClient(GLFWwindow* window, std::function<void()> wake) : window_(window), wake_(std::move(wake)) {
    connect();
}

XimClient::~XimClient() {
    if (connection_) {
        connection_->stopWaking();
        runDetached(std::move(connection_), [](Connection& /*closed*/) {}).wait_for(answerTimeout);
    }
}

void XimClient::connect() {
    if (connection_) {
        std::exchange(connection_, nullptr)->stopWaking();
    }
    if (Display* display = XOpenDisplay(nullptr)) {
        connection_ = std::make_shared<Connection>(display, glfwGetX11Window(window_), wake_);
        opening_ = runDetached(connection_, [](Connection& connection) { connection.open(); });
    }
}

template <typename Call>
std::invoke_result_t<Call, XimClient::Connection&> XimClient::ask(Call call) {
    if (isReady(opening_)) {
        auto answer = runDetached(connection_, call);
        if (answer.wait_for(answerTimeout) == std::future_status::ready) {
            return answer.get();
        }
        opening_ = {};
        connect();
    }
    return std::invoke_result_t<Call, Connection&>();
}

void XimClient::beginTyping(int x, int y) {
    const XPoint spot{static_cast<short>(x), static_cast<short>(y)};
    ask([spot](Connection& connection) { connection.beginTyping(spot); });
}

void XimClient::endTyping() {
    ask([](Connection& connection) { connection.endTyping(); });
}

std::uint32_t XimClient::offer(const Key& key) {
    return ask([key](Connection& connection) { return connection.offer(key); });
}

std::vector<XimClient::Answer> XimClient::takeAnswers() {
    return ask([](Connection& connection) { return connection.takeAnswers(); });
}

} // namespace noiselab::ui
