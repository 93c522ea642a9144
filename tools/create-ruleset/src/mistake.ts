/** Something wrong with what the user typed. Its message is all that they need to see. */
export class Mistake extends Error {}
