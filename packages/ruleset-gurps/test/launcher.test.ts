import { figure, giant, run, throwing } from "./scenes.js";

const shot = (stats, at, declared = {}, more = {}) =>
  throwing(stats, at, declared, { ...more, order: { delivery: "launcher", ...more.order } });
const needs = (name, scene, level, more = {}) => ({
  name,
  scene,
  dice: [4],
  expect: { says: [`Throw. Needs ${level} or less`], ...more },
});
const refused = (name, scene, code, ...says) => ({ name, scene, expect: { refused: code, says } });
const catalogue = (cards) => ({ options: { catalogue: cards } });

run("a launcher", [
  needs("Guns 12, 1 second of Aim, 60 yd, at a spot", shot({ guns: 12 }, [60, 0], { aim: 1 }), 9),
  needs("2 seconds give Acc + 1", shot({ guns: 12 }, [60, 0], { aim: 2 }), 10),
  needs("more give Acc + 2", shot({ guns: 12 }, [60, 0], { aim: 9 }), 11),
  needs("no Aim gives no Acc", shot({ guns: 12 }, [60, 0]), 7),
  needs("Throwing and ST play no part", shot({ guns: 12, throwing: 20, st: 1 }, [60, 0]), 7),
  needs("untrained, it is DX−4", shot({ dx: 12 }, [15, 0], {}, { skill: "untrained" }), 7),
  needs("Guns comes from the generic skill", shot({}, [15, 0], {}, { skill: "expert" }), 14, {
    assumptions: ["skill", "arming"],
  }),
  needs("at exactly its longest range", shot({ guns: 20 }, [440, 0]), 10),
  refused("beyond it", shot({ guns: 20 }, [441, 0]), "out-of-range", "longest range is 440 yd"),
  refused("too near", shot({}, [9, 0]), "out-of-range", "shortest range is 10 yd", "assumed"),
  needs(
    "the shortest range can be replaced alone",
    shot({ guns: 12 }, [20, 0], { aim: 1 }, catalogue({ "40mm": { launcher: { min: 20 } } })),
    12,
    { assumptions: [] },
  ),
  refused(
    "a hand grenade is not fired",
    shot({}, [20, 0], {}, { order: { grenade: "smoke" } }),
    "no-such-delivery",
    "A launcher fires: 40mm",
  ),
  refused(
    "a launcher's grenade is not thrown",
    throwing({}, [20, 0], {}, { order: { grenade: "40mm" } }),
    "no-such-delivery",
    "launcher",
  ),
  {
    name: "it goes off on impact, whatever fuse its card has",
    scene: shot(
      { guns: 12 },
      [20, 0],
      { grenade: { damage: "1d", fuse: 4, launcher: { acc: 1, min: 0, max: 50 } }, cook: 5 },
      { figures: [figure("t", [20, 0], { reaction: "throw-back" })] },
    ),
    dice: [10, 18, 1],
    expect: { detonations: [[20, 0]], rolls: ["Throw", "Dive", "Concussion"] },
  },
  {
    name: "a direct hit has no thrust, and its divisor counts: 24 against DR 50 / 10",
    scene: shot(
      { guns: 15 },
      "t",
      { direct: true },
      { figures: [figure("t", [20, 0], { ...giant, dr: 50 }, { reacts: false })] },
    ),
    dice: [9, 24, 9, 2, 9, 2, 9, 2, 9, 2, 9, 2],
    expect: { figures: { t: { damage: 19 } } },
  },
]);
