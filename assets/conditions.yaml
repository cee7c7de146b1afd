# `grants` lists stats.yaml. With `hurts`, the dice are rolled as damage `every` so many seconds.
# It may bring an `environment` with it, need a companion's `rescue`, or be `ended_by` kinds of damage.
# A `passing` one ends with the fight, and without a word; an `untold` one starts without one too.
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
prone:
  {name: prone, passing: true, grants: {physical: -2, slowed: 1, off_guard: 1},
   about: "Flat on the ground: easier to strike, and harder to shoot."}
frightened: {name: frightened, grants: {checks: -2}, about: "A frightened monster only backs away."}
chilled: {name: chilled, grants: {physical: -1}, about: "Wet through and shivering."}
burning: {name: burning, hurts: 1d4, every: 6, kind: fire, about: "On fire. Deep water puts it out."}
blessed: {name: blessed, grants: {checks: 1, will: 2, anchored: 1}, about: "Something is on your side."}
mighty: {name: mighty, grants: {force: 2, carry: 30, athletics: 4}, about: "An ox's strength."}
night_eyed: {name: night-eyed, grants: {darkvision: 18}, about: "The dark turns grey."}
water_walking: {name: water walking, grants: {water_walking: 1}, about: "Water bears you up."}
surprised:
  {name: surprised, passing: true, untold: true,
   grants: {armour: -2, off_guard: 1}, about: "Caught flat-footed, and loses a turn."}
winding_up:
  {name: winding up, passing: true, untold: true, grants: {off_guard: 1},
   about: "Its next attack is a big one, on the marked cells. Until then it makes no parting blows."}
defending: {name: defending, passing: true, untold: true,
   grants: {armour: 2, reflex: 2}, about: "Guard up until the next round."}
grappled:
  {name: grappled, passing: true, grants: {rooted: 1, armour: -2, attack: -2}, about: "Moving starts with a struggle."}
webbed:
  {name: webbed, passing: true, grants: {rooted: 1, armour: -2, attack: -2}, about: "Moving starts with a struggle."}
slowed: {name: slowed, passing: true, grants: {slowed: 1, reflex: -2}, about: "Every step drags."}
disarmed:
  {name: disarmed, passing: true, grants: {attack: -2, damage: -3}, about: "Scrabbling for a dropped weapon."}
weakened:
  {name: weakened, passing: true, grants: {attack: -1, damage: -2}, about: "The strength has run out of you."}
exposed: {name: exposed, passing: true, grants: {armour: -3}, about: "Every gap in the guard shows."}
warded: {name: warded, passing: true, grants: {armour: 4}, about: "The air turns blows aside."}
hasted:
  {name: hasted, passing: true, grants: {speed: 6, attack: 2, armour: 2, nimble: 1}, about: "The world dawdles."}
enraged: {name: enraged, passing: true, grants: {attack: 1, damage: 2}, about: "Past caring."}
envenomed: {name: envenomed, passing: true, hurts: 1d4, every: 6, about: "A quick venom that is soon spent."}
bleeding:
  {name: bleeding, passing: true, hurts: "2", every: 6, kind: bleeding, about: "The wound will not close."}
unconscious:
  name: unconscious
  grants: {helpless: 1, blind: 1}
  about: Out cold from fatigue. Sleep ends it.
dying:
  name: dying
  grants: {helpless: 1, blind: 1}
  about: At 0 health. Any healing ends it, and so does a companion's tending.
dazed: {name: dazed, passing: true, untold: true, grants: {checks: -2, off_guard: 1}, about: "Coughing and reeling."}
buffeted: {name: buffeted, passing: true, untold: true, grants: {headwind: 1}, about: "Leaning into the wind."}
windbound:
  {name: windbound, passing: true, untold: true, grants: {windbound: 1}, about: "It is all you can do to stand."}
off_balance:
  {name: off balance, passing: true, untold: true, grants: {armour: -2, off_guard: 1}, about: "Thrashing in the water."}
light_footed:
  {name: light-footed, untold: true, grants: {physical: -2}, about: "Not yet used to weighing so little."}
tumbling:
  {name: tumbling, untold: true, grants: {physical: -6}, about: "Not yet used to weighing nothing."}
short_of_breath: {name: short of breath, untold: true, grants: {exertion: 1}, about: "Not yet used to thin air."}
crushed_breath: {name: labouring, untold: true, grants: {exertion: 4}, about: "Not yet used to thick air."}
camped:
  {name: in camp, passing: true, untold: true, grants: {warmth: 2, sheltered: 1}, about: "Blankets, and a small fire."}
buried:
  {name: buried, grants: {helpless: 1, blind: 1, stuck: 1}, environment: burial, rescue: dig,
   about: "Under a tonne of rubble. Companions can dig you out."}
mired:
  {name: caught in quicksand, grants: {rooted: 1, stuck: 1}, environment: mire, rescue: pull,
   about: "A companion can pull you out."}
sinking: {name: sinking, grants: {airless: 1, blind: 1}, about: "Under the surface."}
slimed:
  {name: slimed, grants: {stuck: 1}, environment: slime, rescue: scrape, ended_by: [fire, cold],
   about: "Get it off, now."}
molten: {name: coated in lava, environment: clinging_lava, about: "It is still burning."}
in_hot_ash: {name: in hot ash, untold: true, environment: hot_ash, about: "It cools in moments."}
in_searing_ash: {name: in searing ash, untold: true, environment: searing_ash, about: "It cools in moments."}
hungry: {name: hungry, about: "The rations have run out."}
starving: {name: starving, environment: hunger, about: "Three days without food."}
thirsty: {name: thirsty, about: "The water has run out."}
parched: {name: parched, environment: thirst, about: "More than a day without water."}
sleepless: {name: sleepless, untold: true, environment: want_of_sleep, about: "Twenty hours awake."}
suffocating: {name: suffocating, about: "Out of breath to hold."}
ethereal:
  {name: ethereal, grants: {ethereal: 1, incorporeal: 1},
   about: "Seen like smoke. Only fire, cold, lightning, light and force cross between you and the world."}
astral: {name: astral, grants: {breathless: 1, anchored: 1}, about: "A soul, whose body lies elsewhere."}
water_breathing:
  {name: water breathing, grants: {gills: 1, free_moving: 1}, about: "Water is as easy as air."}
fireproof: {name: fireproof, grants: {resist_fire: 10}, about: "Heat is only a rumour."}
