package cabinet.acceptance.window;

import cabinet.acceptance.desktop.Await;
import cabinet.acceptance.desktop.Desktop;
import java.awt.Color;
import java.awt.Frame;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.dnd.DnDConstants;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A small red window in the desktop's top left corner, from which a file can be dragged as from a file manager. */
final class DragSource implements Transferable {
    private static final int RED = 0xFF0000;
    private final File file;

    private DragSource(File file) {
        this.file = file;
    }

    public static void main(String[] arguments) {
        Frame frame = new Frame();
        frame.setUndecorated(true);
        frame.setType(Frame.Type.POPUP);
        frame.setBackground(new Color(RED));
        frame.setBounds(0, 0, 80, 80);
        java.awt.dnd.DragSource.getDefaultDragSource()
                .createDefaultDragGestureRecognizer(
                        frame,
                        DnDConstants.ACTION_COPY,
                        gesture -> gesture.startDrag(null, new DragSource(new File(arguments[0]))));
        frame.setVisible(true);
    }

    /** Drags a file to the middle of the desktop, again and again until that has had its effect. */
    static void drop(Desktop desktop, Path file, BooleanSupplier effect) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process source = desktop.startProgram(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                DragSource.class.getName(),
                file.toString()));
        int x = 40;
        int y = 40;
        Await.until("the source's window", desktop::picture, picture -> picture.at(x, y) == RED);
        Await.until("the drop", () -> {
            desktop.xdotool(
                    "mousemove " + x + " " + y + " mousedown 1 " + "sleep 0.1 mousemove_relative 12 12 ".repeat(2)
                            + "sleep 0.2 mousemove 820 520 sleep 0.2 mousemove 800 500 sleep 0.2 mouseup 1 sleep 0.6");
            return effect.getAsBoolean();
        });
        source.destroyForcibly().onExit().join();
    }

    @Override
    public DataFlavor[] getTransferDataFlavors() {
        return new DataFlavor[] {DataFlavor.javaFileListFlavor};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
        return flavor.isFlavorJavaFileListType();
    }

    @Override
    public Object getTransferData(DataFlavor flavor) {
        return List.of(file);
    }
}
