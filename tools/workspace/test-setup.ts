import fc from "fast-check";

fc.configureGlobal({ seed: 1989 });

// All chance must come from the dice, so any other source fails the test that reaches it.
Math.random = (): never => {
  throw new Error("Math.random was called");
};
