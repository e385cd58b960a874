#include "gl/headless_context.hpp"

#include "gl/driver.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace noiselab::gl {
namespace {

std::vector<EGLDeviceEXT> devicesGpuFirst() {
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    if (queryDevices == nullptr || queryString == nullptr ||
        queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_FALSE) {
        return {};
    }
    devices.resize(count);
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
        const char* extensions = queryString(device, EGL_EXTENSIONS);
        return extensions == nullptr || std::string_view(extensions).find("device_software") == std::string_view::npos;
    });
    return devices;
}

bool makeContextCurrent(EGLDisplay display) {
    constexpr std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return false;
    }
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

} // namespace

Result<HeadlessContext> HeadlessContext::create() {
    // Mesa warns about each device that it cannot open, though the next one may do.
    setenv("EGL_LOG_LEVEL", "fatal", 0);
    for (EGLDeviceEXT device : devicesGpuFirst()) {
        HeadlessContext context(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        if (makeContextCurrent(context.display_.get()) && loadFunctions(eglGetProcAddress)) {
            return context;
        }
    }
    return noOpenGl("no EGL device offers it");
}

void HeadlessContext::Close::operator()(void* display) const {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
}

} // namespace noiselab::gl
