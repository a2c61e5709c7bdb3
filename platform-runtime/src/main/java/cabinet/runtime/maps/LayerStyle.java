package cabinet.runtime.maps;

/**
 * How a layer is placed and drawn, with the effects of the groups around it already applied.
 *
 * @param originX the centre of the view at which parallax displaces nothing
 * @param tint with the opacity in its alpha
 * @param oneWay whether everything in the layer is one-way
 */
public record LayerStyle(
        double offsetX,
        double offsetY,
        double parallaxX,
        double parallaxY,
        double originX,
        double originY,
        int tint,
        boolean oneWay) {
    /** Returns how far the layer is displaced while the centre of the view is at an x. */
    public double shiftX(double viewX) {
        return (1 - parallaxX) * (viewX - originX);
    }

    /** Returns how far the layer is displaced while the centre of the view is at a y. */
    public double shiftY(double viewY) {
        return (1 - parallaxY) * (viewY - originY);
    }
}
