package cabinet.host.records;

/**
 * One point of a plot, standing for one ranked run or for several in a row.
 *
 * @param run the place of the last of them among all the table's runs, from 1
 * @param score their mean
 * @param bestSoFar the best score up to and including them
 */
public record ProgressPoint(int run, double score, long bestSoFar) {}
