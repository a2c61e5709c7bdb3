package cabinet.host.window;

import static org.lwjgl.sdl.SDLEvents.SDL_AddEventWatch;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_RemoveEventWatch;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/** Keeps the promise of {@link Window#whileDragged}. SDL reports a drag only to an event watch, from inside its pump. */
final class DragWatch implements AutoCloseable {
    private final LongSupplier clock;
    private Runnable step = () -> {};
    private @Nullable SDL_EventFilter watch;
    private @Nullable WindowListener pumpingFor;
    private boolean dragged;

    DragWatch(LongSupplier clock) {
        this.clock = clock;
    }

    void start(Runnable whileDragged) {
        step = whileDragged;
        if (watch == null) {
            watch = SDL_EventFilter.create((unused, address) -> {
                SDL_Event event = SDL_Event.create(address);
                if (event.type() == SDL_EVENT_WINDOW_EXPOSED && event.window().data1() == 1) {
                    stepOnce();
                }
                return true;
            });
            SDL_AddEventWatch(watch, 0);
        }
    }

    /** SDL also pumps inside other calls, such as a change to full screen, where a step would begin within a step. */
    void during(Runnable pump, WindowListener listener) {
        pumpingFor = listener;
        pump.run();
        pumpingFor = null;
        if (dragged) {
            dragged = false;
            listener.focus(clock.getAsLong(), true);
        }
    }

    private void stepOnce() {
        WindowListener listener = pumpingFor;
        if (listener != null) {
            pumpingFor = null;
            if (!dragged) {
                dragged = true;
                listener.focus(clock.getAsLong(), false);
            }
            listener.redraw(clock.getAsLong());
            step.run();
            pumpingFor = listener;
        }
    }

    @Override
    public void close() {
        if (watch != null) {
            SDL_RemoveEventWatch(watch, 0);
            watch.free();
        }
    }
}
