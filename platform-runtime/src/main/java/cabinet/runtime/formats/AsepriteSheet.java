package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import cabinet.api.Animation;
import cabinet.api.Sprite;
import cabinet.runtime.draw.Image;
import cabinet.runtime.maps.Frames;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The animations of a sheet that Aseprite exported, in either of its JSON layouts. */
final class AsepriteSheet {
    private static final int MOST_FRAMES = 16_384;
    /** Aseprite's usual name for a frame. */
    private static final Pattern NUMBERED = Pattern.compile("(.*) (\\d{1,9})\\.\\w+");

    private final List<Sprite> sprites;
    private final List<Integer> millis;
    private final Animation whole;
    private final Map<String, Element> tags = new LinkedHashMap<>();
    private final Map<String, Animation> animations = new HashMap<>();

    AsepriteSheet(String path, Documents documents, Pictures pictures) {
        if (path.endsWith(".ase") || path.endsWith(".aseprite") || path.endsWith(".png")) {
            throw fault("an animation is read from the JSON file that Aseprite's \"Export Sprite Sheet\" writes");
        }
        Element root = documents.json(path);
        List<Element> frames =
                root.child("frames").hasChild("frame") ? root.all("frames") : inOrder(root.child("frames").children);
        if (frames.isEmpty()) {
            throw fault("it has no frames, so it is not a sprite sheet of Aseprite's");
        }
        Element meta = root.child("meta");
        new Limit(MOST_FRAMES, "frames").use(frames.size());

        // Aseprite saves the sheet's name, and in older versions the folder that it had on the author's machine.
        String image = meta.text("image");
        String sheet = Objects.requireNonNullElseGet(
                Documents.resolve(path, image), () -> Documents.beside(path, image.replaceFirst(".*[/\\\\]", "")));
        millis = frames.stream()
                .map(frame -> frame.whole("duration", 1, Character.MAX_VALUE))
                .toList();
        sprites = cut(frames, new Pictures.Source(sheet, -1), pictures).stream()
                .map(Region::sprite)
                .toList();
        whole = new Frames(sprites, millis, 0);
        for (Element tag : meta.all("frameTags")) {
            tags.putIfAbsent(tag.text("name"), tag);
        }
    }

    Animation animation(@Nullable String name) {
        if (name == null) {
            return whole;
        }
        Element tag = tags.get(name);
        if (tag == null) {
            throw fault(
                    "it has no tag \"%s\"%s",
                    name, tags.isEmpty() ? "; export it with its tags" : ", only " + tags.keySet());
        }
        return animations.computeIfAbsent(name, unused -> Faults.in("tag", name, () -> tagged(tag)));
    }

    /** A tool that tidies JSON may sort the keys of the hash layout, which puts "hero 10" before "hero 2". */
    private static List<Element> inOrder(List<Element> frames) {
        Map<Element, Integer> numbers = new HashMap<>();
        Set<String> titles = new HashSet<>();
        for (Element frame : frames) {
            Matcher name = NUMBERED.matcher(frame.name);
            if (name.matches()) {
                titles.add(name.group(1));
                numbers.put(frame, Integer.valueOf(name.group(2)));
            }
        }
        return titles.size() == 1 && numbers.size() == frames.size()
                ? frames.stream().sorted(Comparator.comparing(numbers::get)).toList()
                : frames;
    }

    private static List<Region> cut(List<Element> frames, Pictures.Source source, Pictures pictures) {
        List<Frame> boxes = frames.stream().map(Frame::of).toList();
        if (boxes.stream().allMatch(Frame::isWhole)) {
            Region sheet = pictures.whole(source);
            return boxes.stream()
                    .map(box -> sheet.part(box.x, box.y, box.width, box.height))
                    .toList();
        }
        // With its clear border put back, a trimmed frame is drawn, mirrored and turned like any other sprite.
        List<Frame> distinct = boxes.stream().distinct().toList();
        Pictures.pixelLimit()
                .use(distinct.stream()
                        .mapToLong(box -> (long) box.fullWidth * box.fullHeight)
                        .sum());
        Image sheet = pictures.pixels(source);
        List<Region> packed =
                pictures.pack(distinct.stream().map(box -> box.restored(sheet)).toList());
        return boxes.stream().map(box -> packed.get(distinct.indexOf(box))).toList();
    }

    /** A rectangle of the sheet, and where it lies in the frame as that was before trimming. */
    private record Frame(int x, int y, int width, int height, int left, int top, int fullWidth, int fullHeight) {
        static Frame of(Element frame) {
            if (frame.flag("rotated", false)) {
                throw Faults.unsupported("rotated frames; pack the sheet without rotation");
            }
            Element box = frame.child("frame");
            Element kept = frame.child("spriteSourceSize");
            Element full = frame.child("sourceSize");
            // Inner padding counts in the first of these and not in the second.
            int padding = Math.max(0, side(box, "w") - side(kept, "w")) / 2;
            return new Frame(
                    box.whole("x", 0, Image.MAX_SIDE) + padding,
                    box.whole("y", 0, Image.MAX_SIDE) + padding,
                    side(kept, "w"),
                    side(kept, "h"),
                    kept.whole("x", 0, Image.MAX_SIDE),
                    kept.whole("y", 0, Image.MAX_SIDE),
                    side(full, "w"),
                    side(full, "h"));
        }

        private static int side(Element box, String name) {
            return box.whole(name, 1, Image.MAX_SIDE);
        }

        boolean isWhole() {
            return left == 0 && top == 0 && width == fullWidth && height == fullHeight;
        }

        Image restored(Image sheet) {
            if (x + width > sheet.width()
                    || y + height > sheet.height()
                    || left + width > fullWidth
                    || top + height > fullHeight) {
                throw fault("the frame of %d x %d pixels at %d, %d is not inside its picture", width, height, x, y);
            }
            int[] pixels = new int[fullWidth * fullHeight];
            for (int row = 0; row < height; row++) {
                System.arraycopy(
                        sheet.argb(), (y + row) * sheet.width() + x, pixels, (top + row) * fullWidth + left, width);
            }
            return new Image(0, fullWidth, fullHeight, pixels);
        }
    }

    private Animation tagged(Element tag) {
        int from = tag.whole("from", 0, sprites.size() - 1);
        int count = tag.whole("to", from, sprites.size() - 1) - from + 1;
        String direction = tag.text("direction", "forward");
        if (!List.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw Faults.unsupported("the direction \"" + direction + "\"");
        }
        boolean bounces = direction.startsWith("pingpong") && count > 1;
        List<Integer> round = IntStream.range(0, bounces ? 2 * count - 2 : count)
                .map(step -> step < count ? step : 2 * count - 2 - step)
                .mapToObj(step -> from + (direction.endsWith("reverse") ? count - 1 - step : step))
                .toList();
        // Each way of a ping-pong counts as a repeat, and shares its first frame with the one before.
        long repeats = tag.count("repeat");
        long steps = bounces && repeats > 0 ? 1 + repeats * (count - 1) : repeats * count;
        return new Frames(
                round.stream().map(sprites::get).toList(),
                round.stream().map(millis::get).toList(),
                steps);
    }
}
