/** Measurements of Tetris: the bot's strength, the move generator, and re-simulation. */
@NullMarked
package cabinet.benchmarks.tetris;

import org.jspecify.annotations.NullMarked;
