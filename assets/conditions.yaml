# `grants` lists stats.yaml. With `hurts`, the dice are rolled as damage `every` so many seconds.
poisoned:
  name: poisoned
  grants: {checks: -2}
  hurts: "1"
  every: 300
  about: Venom in the blood. An antidote or a night in town ends it.
blinded: {name: blinded, grants: {blind: 1, physical: -4}, about: "Only touch is left."}
deafened: {name: deafened, grants: {listen: -6}, about: "Nothing but ringing."}
asleep: {name: asleep, grants: {helpless: 1, blind: 1}, about: "Damage ends it."}
held: {name: held, grants: {helpless: 1}, about: "Awake, but unable to move."}
stunned: {name: stunned, grants: {helpless: 1}, about: "Knocked senseless."}
prone: {name: prone, grants: {physical: -2}, about: "Flat on the ground."}
frightened: {name: frightened, grants: {checks: -2}, about: "The hands will not keep still."}
chilled: {name: chilled, grants: {physical: -1}, about: "Wet through and shivering."}
burning: {name: burning, hurts: 1d4, every: 6, kind: fire, about: "On fire."}
blessed: {name: blessed, grants: {checks: 1, will: 2}, about: "Something is on your side."}
mighty: {name: mighty, grants: {force: 2, carry: 30, athletics: 4}, about: "An ox's strength."}
night_eyed: {name: night-eyed, grants: {darkvision: 18}, about: "The dark turns grey."}
water_walking: {name: water walking, grants: {water_walking: 1}, about: "Water bears you up."}
unconscious:
  name: unconscious
  grants: {helpless: 1, blind: 1}
  about: Out cold from fatigue. Sleep ends it.
dying:
  name: dying
  grants: {helpless: 1, blind: 1}
  about: At 0 health. Any healing ends it, and so does a companion's tending.
