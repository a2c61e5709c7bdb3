package cabinet.host.window;

import static org.lwjgl.sdl.SDLProperties.SDL_GetNumberProperty;
import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_WINDOW_NUMBER;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** SDL writes X11's older title property in an encoding that tools such as xdotool cannot read. This writes it in ASCII. */
final class X11Title {
    private X11Title() {}

    /** Does nothing to a window that is not X11's. */
    static void set(long window, String title) {
        int properties = SDL_GetWindowProperties(window);
        long display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, MemoryUtil.NULL);
        long library = display == MemoryUtil.NULL
                ? MemoryUtil.NULL
                : DynamicLinkLoader.dlopen("libX11.so.6", DynamicLinkLoader.RTLD_LAZY);
        if (library == MemoryUtil.NULL) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long number = SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0);
            JNI.invokePPPI(
                    display,
                    number,
                    MemoryUtil.memAddress(stack.ASCII(title.replaceAll("[^ -~]", "?"))),
                    DynamicLinkLoader.dlsym(library, "XStoreName"));
        }
        DynamicLinkLoader.dlclose(library);
    }
}
