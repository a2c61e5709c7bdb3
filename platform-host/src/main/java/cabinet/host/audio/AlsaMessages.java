package cabinet.host.audio;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;
import org.slf4j.LoggerFactory;

/** Linux's sound library prints eight lines on the terminal each time that it finds no card. One warning is enough. */
final class AlsaMessages {
    private AlsaMessages() {}

    static void silence() {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        try {
            // It stays loaded, or it would forget the handler.
            SharedLibrary alsa = APIUtil.apiCreateLibrary("libasound.so.2");
            long setHandler = alsa.getFunctionAddress("snd_lib_error_set_handler");
            // Any C function that reads no arguments and changes nothing will do as a silent handler.
            long doNothing = alsa.getFunctionAddress("snd_asoundlib_version");
            if (setHandler != 0 && doNothing != 0) {
                JNI.invokePI(doNothing, setHandler);
            }
        } catch (UnsatisfiedLinkError e) {
            LoggerFactory.getLogger(AlsaMessages.class).debug("ALSA is not installed", e);
        }
    }
}
