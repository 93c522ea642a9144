// esbuild keeps the working folder that it is loaded in. Tests that call the command work in
// temporary folders, which are deleted, so it is loaded before any of them.
import "esbuild";
import fc from "fast-check";

fc.configureGlobal({ seed: 1989 });

// All chance must come from the dice, so any other source fails the test that reaches it.
Math.random = (): never => {
  throw new Error("Math.random was called");
};
