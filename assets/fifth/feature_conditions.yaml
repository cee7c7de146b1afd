# The conditions that class features give. The fields are those of conditions.yaml.
raging:
  {passing: true, resists: [bludgeoning, piercing, slashing], adds: {strength damage: "{fury}"},
   advantage: [strength check, strength save], knacks: no spells, about: "It lasts until the fight is over."}
reckless: {passing: true, advantage: [strength attack, attacked], about: "All attack, and no guard."}
vexed:
  {passing: true, advantage: attacked, provided: i gave it, spent_by: attacked,
   about: "Whoever vexed it has advantage on their next attack."}
inspired:
  {adds: {attack: 1d6, save: 1d6, check: 1d6}, spent_by: failure, about: "The die is kept for a roll that it could save."}
greatly inspired:
  {adds: {attack: 1d8, save: 1d8, check: 1d8}, spent_by: failure, about: "The die is kept for a roll that it could save."}
deeply inspired:
  {adds: {attack: 1d10, save: 1d10, check: 1d10}, spent_by: failure, about: "The die is kept for a roll that it could save."}
wholly inspired:
  {adds: {attack: 1d12, save: 1d12, check: 1d12}, spent_by: failure, about: "The die is kept for a roll that it could save."}
turned: {passing: true, knacks: [flees, idle], about: "It runs from the holy symbol, until it is hurt."}
a wolf: {form: wolf, about: "In a wolf's shape, with its armour, speed and bite, and no spells."}
a bear: {form: black bear, about: "In a black bear's shape, with its armour, speed and claws, and no spells."}
reeling:
  {passing: true, grants: {slowed: 1}, advantage: attacked, spent_by: attacked, about: "Not quite stunned."}
hallowed: {adds: {melee attack: "{cha}"}, about: "Its weapon is sacred."}
planted: {passing: true, untold: true, grants: {slowed: 1, speed: -30}, about: "It stays where it is this turn."}
unbound: {advantage: spell attack, adds: {spell dc: 1}, about: "Its own magic is loose."}
quickened:
  {passing: true, knacks: quickened, spent_by: cast, about: "Its next spell takes a bonus action."}
careful: {passing: true, knacks: careful, spent_by: cast, about: "Its next spell spares its friends."}
