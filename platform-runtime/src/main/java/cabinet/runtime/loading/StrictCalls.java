package cabinet.runtime.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Turns a class's calls of Math into calls of StrictMath, which has the same methods and the same results everywhere. */
final class StrictCalls {
    private static final String MATH = "java/lang/Math";

    private StrictCalls() {}

    static byte[] in(byte[] code) {
        if (!new String(code, ISO_8859_1).contains(MATH)) {
            return code;
        }
        ClassWriter strict = new ClassWriter(0);
        new ClassReader(code)
                .accept(new ClassRemapper(strict, new SimpleRemapper(Opcodes.ASM9, MATH, "java/lang/StrictMath")), 0);
        return strict.toByteArray();
    }
}
