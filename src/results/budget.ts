/** How many characters Chrome advises a result to have at most. */
export const RESULT_BUDGET = 1_500;
