package cabinet.benchmarks.libgdx;

/** Something to draw, as a job of Cabinet's side describes it. */
interface Scene {
    void draw(int amount, int variant);
}
