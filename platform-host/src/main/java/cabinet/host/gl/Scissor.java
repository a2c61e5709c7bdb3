package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.glScissor;

/** A rectangle of pixels, y down, that is refilled instead of allocated. */
final class Scissor {
    int left;
    int top;
    int right;
    int bottom;

    /** Rounds an edge as the vertex shader does, so that a clip and a box with the same edge agree. */
    static int snap(float pixels) {
        return (int) Math.floor(pixels + 0.51f);
    }

    void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    void set(Scissor other) {
        set(other.left, other.top, other.right, other.bottom);
    }

    /** Becomes the part of another that lies within a logical rectangle. */
    void setWithin(Scissor outer, Placement placement, float left, float top, float right, float bottom) {
        set(
                Math.max(outer.left, snap(placement.pixelX(left))),
                Math.max(outer.top, snap(placement.pixelY(top))),
                Math.min(outer.right, snap(placement.pixelX(right))),
                Math.min(outer.bottom, snap(placement.pixelY(bottom))));
    }

    boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    long area() {
        return isEmpty() ? 0 : (long) (right - left) * (bottom - top);
    }

    /** Returns false also for a rectangle with a NaN in it. */
    boolean touches(float left, float top, float right, float bottom) {
        return right > this.left && left < this.right && bottom > this.top && top < this.bottom;
    }

    boolean isSameAs(Scissor other) {
        return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
    }

    void apply(int frameHeight) {
        glScissor(left, frameHeight - bottom, right - left, bottom - top);
    }
}
