# What an editor says of each field of an adventure file, by the model that declares the field.
# engine/content/native/json_schema.py puts these in docs/adventure.schema.json.
AdventureFile:
  rushlight: The format's version.
  title: The adventure's name.
  intro: Shown on the first card.
  goal: What the party must do to win.
  start: Where the party starts, in place of an “@” or the first “<”.
  dungeons: Names and entrances, by the key that levels give as their “dungeon”.
  scaling: The share of each encounter that a party of one meets, then of two, and so on. By default, a quarter each.
  sky: The climate, for levels with the outdoors theme and for travel.
  overland: The country between town and the dungeons.
  hours: When the game starts, and when day begins and ends.
  triggers: What happens in answer to events, wherever the party is.
  quests: What the party is asked to do.
  levels: The maps, from the top down.
GoalFile:
  text: What the party is told to do.
  reach: A room's key or name.
  needs: In place of a room, what must be so. Often a quest that is done.
  level: The level's number, if several have such a room.
  dungeon: The dungeon's key, if several have such a room.
  ending: Told when the goal is reached.
DungeonFile:
  name: What players call it. By default, its key.
  entrance: Where the road from town arrives. By default, the first stairs up from its top level.
  road: False if town has no road to it.
Spot:
  level: The level's number. By default, the top one.
  at: The cell.
Start:
  dungeon: The dungeon's key. By default, that of the first level.
LevelFile:
  altitude: In metres. High up it is colder, and the air is thin.
  environment: What fills the whole level.
  zones: What fills parts of it.
  plane: Material, air, water, fire, earth, ethereal or astral.
  magic: From extremely low to extremely high. By default, its plane's.
  dungeon: The key of the dungeon that this level is in, if there are several.
  number: Its depth, which sets its wandering monsters and treasure. By default, the next.
  name: What players call it.
  theme: Sets the usual floor and wall.
  light: The light where there is no lamp.
  fog: By hand, the party learns of a cell only from the GM, or by coming up to it. With no human GM, it goes by sight.
  cell_size: In metres, or in feet as “10 ft”.
  temperature: In °C. Below freezing, water is ice.
  floor: The terrain of “.”.
  wall: The terrain of “#”, and of thin walls.
  drawn: With “edges”, every other row and column of the map is the line between two cells.
  unlisted_edges: With “wall”, an edge is a wall unless it is drawn or listed as something else.
  width: In cells, if rock runs on past the drawing.
  height: In cells, if rock runs on past the drawing.
  map: "One character to a cell: # wall, . floor, + door, L locked, S secret, < > stairs, @ start."
  legend: What other characters of the map stand for.
  rooms: By the key that is written on the map.
  walls: Thin walls, on the edges of cells.
  curtains: Edges that stop sight, but not steps.
  openings: Edges that are open, where unlisted ones are walls.
  doors: Thin doors, on the edges of cells.
  hinges: For a door that is drawn as a cell, the side of that cell on which it hangs.
  stairs: Where stairs lead, in place of pairing off with those of the next level.
  lights: Fixed lights, as a list of cells for each kind.
  pillars: Decoration, on the north-west corner of each cell named.
  traps: Hidden, can be disarmed, and give experience.
  features: Things to take, read or use, such as a chest or a lever.
  triggers: What happens on stepping on a plate or entering a room.
  wandering: “none”, a chance like “2-in-6”, a list of encounters to pick from, or fields.
  picture: What goes with the level's own picture, which is uploaded beside this file.
PictureFile:
  left: Where the picture's left side is, in cells from the map's.
  top: Where its top is, in cells from the map's.
  width: How many cells wide it is. By default, as wide as the map.
  height: How many cells high it is. By default, as high as the map.
  colours: The colour of the light on each cell named, like ffd496.
  walls: The painted walls, which fog and sight follow. Each row is a run of points, like “2,1 7.5,1 9,3”.
  windows: Runs of points that part two floors, but do not stop sight.
  joins: Runs of points that stop sight, but are not painted.
  doors: One to a row, as its edge and its two painted ends, like “C4 north 2,3 3,3”.
  eyes: Points, each of which is where a creature in its cell looks from, in place of the middle.
DoorFields:
  keeps_key: The key is not used up, and may be any item of that name.
  door: The kind of door.
  secret: It looks like wall until it is found.
  locked: It must be picked, kicked or unlocked.
  stuck: It must be forced.
  barred: The side that the bar is on.
  open: It starts open.
  broken: It starts broken, and cannot be closed.
  lock: The difficulty of picking it. The door is then locked.
  force_dc: Under fifth edition, the difficulty of forcing or breaking it.
  find_dc: Under fifth edition, the difficulty of finding it, if it is secret.
  key: The name of its key, which some treasure should hold. The door is then locked.
  keyholes: How many of those keys it takes.
  unlocked: It has a “lock” or a “key”, but starts unlocked.
Symbol:
  terrain: By default, the level's floor.
  flow: The way that running water goes.
  light: A fixed light.
  to: Where stairs, a trapdoor or a chute lead.
  start: The party starts here.
  trap: A trap on each cell or door with this sign.
  exact: Add no inscription to a worn statue, and allow a thin door with rock behind it.
EdgeDoor:
  at: The edge, like “C4 north”.
  doorway: A cell that belongs to the door, and is hidden with it if it is secret.
  trap: Set off in its doorway, or else on either side of it.
  exact: Allow rock behind it.
EdgeWall:
  at: An edge, “C4 north”, or a run of them, “C4:H4 north”.
  material: By default, the level's wall.
Stairs:
  at: The cell.
  kind: By default, what is drawn there. With “none”, the stairs are only scenery.
  to: Where they lead. Without it, they lead off the maps.
  facing: The way that the party spreads out on arriving.
Landing:
  dungeon: The dungeon's key, if it is another.
  level: The level's number.
  at: The cell.
  facing: The way that the party spreads out on arriving.
DoorAt:
  dungeon: The dungeon's key, if it is another.
  level: The level's number, if it is another.
  at: The door's cell, “F3”, or its edge, “F3 east”.
  side: The side of that cell, if it has several doors.
Room:
  variants: Texts for when things have changed. The first whose needs are met is told.
  environment: What fills the room.
  temperature: In °C, where it is not the level's.
  name: Told on first entry.
  text: Told on first entry.
  gm_note: Never told.
  light: In place of the level's.
  at: A cell to spread from, in place of a key on the map.
  cells: Its cells, in place of spreading as far as doors and narrow passages.
  exact: Keep all of “cells”, even those that are wall or in another room.
  treasure: Types of hoard, generated on first entry.
  sound: Heard from outside.
  loudness: Of that sound. It loses 10 a cell.
  encounter: A line such as “3 goblins” or “wolf x1d4”, a list of them, or fields.
  sanctuary: No monster may enter.
  ceiling: In metres. Whatever is taller squeezes.
  sign: Told as the party comes near. A room that can kill in one blow has one in any case.
  talk: Who speaks for its creatures, what they want and what they know.
  answers: What comes of trying things here with /do.
Talk:
  name: The speaker's.
  manner: Sets their usual lines, and which approach works best.
  about: Finishes “Nib, who …”.
  wants: What they say when the parley opens.
  price: What meets that want, written as needs.
  promise: Finishes the button “Promise …”.
  gives: The button that meets the want.
  reward: What happens when the want is met.
  stubborn: Added to the difficulty of each roll.
  lines: Their own words, in place of their manner's.
  topics: What they can be asked about.
OwnLines:
  greets: On noticing the party.
  agrees: To a request or a promise that works.
  refuses: To one that does not.
  cowed: To a threat that works.
  defies: To one that does not.
  fooled: To a lie that works.
  doubts: To one that does not.
  paid: On being given what they want.
  enough: When they will hear no more.
Topic:
  about: Finishes the button “Ask about …”.
  also: Other words that a player might ask with.
  says: Their answer.
  free: It is told with no roll.
  needs: It can be asked only while these are met.
  then: What happens once it is told.
Answer:
  to: The verbs that it answers. Their usual synonyms count too.
  about: The nouns that it answers. A feature's own name always counts.
  label: Its button.
  text: Told when it works.
  when: With no fight, with creatures in view and no fight, or in a fight.
  offered: It has a button on the card, and need not be thought of.
  needs: It applies only while these are met.
  check: An ability or a skill to roll.
  difficulty: Of that check.
  stakes: Shown before the player commits.
  failure: Told when the check fails.
  foes: What befalls the creatures in view.
  sways: The stance that they take.
  then: What happens when it works.
  otherwise: What happens when the check fails.
EncounterSpec:
  needs: They come only while these are met.
  weight: In a wandering table, how many rows this counts as.
  monsters: A line such as “3 goblins”, or a list of them.
  written: An imported file's own creatures, met in place of “monsters” under a GM's own rules.
  aware: They expect intruders, and are never surprised.
  asleep: By default, as their kind's habits have it.
  stance: In place of a reaction roll.
  alignment: Sways the reaction roll.
  hoard: False for no lair treasure.
  scale: False to keep the numbers as written, whatever the party's size.
MonsterLine:
  role: What triggers and quests call them, in place of their kind.
  creature: The kind.
  count: By default, the kind's usual number.
WrittenMonsters:
  name: What the file calls their kind.
  count: How many there are, whatever the party's size.
  role: What triggers and quests call them, in place of their name.
  about: The file's figures and words, for the GM.
  health: Rolled for each. Without it, none is counted.
  armour: What an attack must reach.
  size: By default, a person's.
  speed: In metres a round. By default, a person's.
  darkvision: In metres.
  bonuses: For checks and saves, by name.
  attacks: What the GM can have them roll.
SavedAttack:
  name: What it is called.
  bonus: To hit. Without one, it always hits.
  damage: Dice, such as “1d8+2”.
  kind: Of damage.
  range: In metres. By default, the next cell.
  times: How many blows it is.
WrittenTrap:
  words: All that the file says of it, for the GM.
  attack: Its bonus to hit.
  save: The name of the save against it.
  difficulty: What that save must reach. Without it, the GM judges the roll.
  halves: A save or a miss does half, instead of nothing.
  damage: Dice, which are all added up.
  volley: How many times the damage is rolled.
  kind: Of damage.
  condition: A label for whoever it catches.
WanderingSpec:
  written: The rows of an imported file's own table, for a GM to read.
  chance: In 6, at each check.
  turns: Dungeon turns between checks.
  table: Encounters to pick from. By default, the creatures of the level's number.
TrapFields:
  written: An imported file's own trap, which is rolled under a GM's own rules.
  found_text: Told when it is found.
  sign: Told as the party comes near. A trap that can kill in one blow has one in any case.
  name: Told when it is found or springs.
  text: Told when it springs.
  find: The difficulty of noticing it.
  disarm: The difficulty of disarming it.
  springs: Its chance in 6 of going off.
  affects: Whoever set it off, or their whole group.
  save: A roll that avoids or halves its effects.
  effects: What it does.
  resets: It can go off again.
  level: Sets the experience that it gives.
  design: Its parts, like “spiked pit 6 m, hard to find”. They set all but its name, text and chance.
TrapFile:
  at: The cells on which it lies.
  room: A room's key or name, for all of its floor.
  exact: Keep all of “at”, even cells that cannot be walked on.
  id: What a feature's “sets_off” calls it. By default, its name.
  trigger: With “open”, only a feature sets it off. With “leave”, walking out of its cells does.
Save:
  defence: What the trap rolls against.
  attack: The trap's bonus.
  then: What a save does to the effects.
FeatureFields:
  label: Its button, in place of the verb and name.
  answers: What comes of trying things on it with /do.
  shown: It is there only while these needs are met.
  variants: Texts for when things have changed. The first whose needs are met is told.
  name: What players see.
  kind: By default a cache if it has treasure. An inscription is read on stepping up to it.
  text: Told when it is used or read.
  verb: The first word of its button, like “Pull”.
  hidden: It is found only by searching.
  once: False lets it be used again.
  treasure: What it holds.
  effects: What using it does.
FeatureFile:
  at: Its cell.
  room: A room's key or name, for a free cell near its middle.
  exact: Allow a cell that is wall, or has another feature.
  trap: Goes off when it is opened or used.
  sets_off: One of the level's traps, in place of a trap of its own.
TriggerFields:
  needs: It goes off only while these are met.
  name: For the author. It is never told.
  text: Told when it goes off.
  affects: Whoever set it off, or their whole group.
  once: False lets it go off again, once everyone has left it.
  effects: What it does.
TriggerFile:
  at: The cells that set it off.
  room: A room's key or name, for all of its floor.
  exact: Keep all of “at”, even cells that cannot be walked on.
TreasureSpec:
  keepsakes: Named things that cannot be sold, for needs and quests to ask for.
  coins: A roll for each metal.
  items: Such as “torch x3”.
  valuables: The worth of each in gold, by its name.
  keys: Names that doors give as their “key”.
  types: Types of hoard.
Stock:
  item: The kind.
  count: How many.
Damage:
  damage: A roll of damage.
  volley: A number of missiles, each of which rolls it.
  kind: Such as “fire”.
  pool: What it is taken from.
Heal:
  heal: A roll to restore.
  pool: What it restores.
Afflict:
  condition: Gives a condition.
  lasts: Such as “1d4 turns”.
Cure: {cure: Ends a condition.}
Tire: {fatigue: Levels of fatigue.}
Teach: {experience: "XP for each member of the group, as for a milestone."}
Kill: {kill: Kills outright.}
Fall: {fall: A fall of so many metres., onto: The terrain that is landed on.}
Slide: {slide: Carries the victims there.}
Tell: {prose: Told to the party.}
Push: {push: So many metres straight away from the cause.}
OpenDoor: {open: "Opens a door, whatever holds it."}
CloseDoor: {close: "Closes a door, unless it is wedged or broken."}
LockDoor: {lock: Closes a door and locks it.}
UnlockDoor: {unlock: Unlocks a door and leaves it closed.}
RevealDoor: {reveal: Shows a secret door and leaves it closed.}
Blast: {blast: Breaks walls and doors within so many metres.}
Grow: {grow: Grows brambles within so many metres.}
Reveal: {reveal: Finds all that is hidden within so many metres.}
Linger:
  linger: The name of something that stays on the cell.
  lasts: Such as “1 turn”.
  radius: In metres.
  light: A light that it gives.
  conceals: It hides whoever is in it.
  colour: On the map.
  effects: What befalls whoever enters it.
Crush: {crush: Kilograms that fall on the victims., drop: From so many metres.}
Drain: {drain: "An ability to damage, or all.", by: How much.}
Corrode: {corrode: Damage to something worn or wielded.}
Surround:
  environment: Fills an area.
  lasts: By default, for good.
  radius: In metres.
  at: Its middle. By default, where the effect happens.
  towards: Which way a wind or current goes.
Unleash:
  hazard: Sets off a hazard.
  radius: In metres, in place of its own.
  at: Its middle. By default, where the effect happens.
  towards: Which way it goes.
Reshape: {terrain: What the cells become., at: The cells.}
ZoneFile:
  environment: What fills it.
  at: Its blocks of cells. By default, the whole level.
  towards: Which way a wind or current goes.
SkySpec:
  climate: Cold, temperate, warm dry or warm humid.
  season: Spring, summer, autumn or winter.
  hour: Of the first day, when the game begins.
  weather: That of the first days, in place of the table's.
OverlandFile:
  map: One sign for each cell. Spaces are ignored.
  km: Across each cell.
  legend: Lands for signs of your own.
  highways: Each as the cells where it starts, bends and ends.
  trails: Likewise.
  rivers: Likewise, from the source.
  places: Towns, dungeons and landmarks, by name.
  start: The place where the party begins. By default, the first town.
  charted: False if the party has no map, and must explore.
  danger: The chance of a meeting in each four hours.
  encounters: Who is met. By default, each land has its own.
LandFile: {land: One of the 18., altitude: "In metres, in place of the land's usual."}
LineFile: {through: "The cells where it starts, bends and ends.", current: "Of a river, in km an hour."}
SiteFile:
  at: The cell.
  town: It has a shop and an inn.
  dungeon: The key of the dungeon that is entered here. With one dungeon, that is “main”.
  text: Told on first coming to it.
  hidden: It is on no map, and is found from the next cell.
  encounter: Who is met on first coming to it.
SetFlag:
  flag: Sets the flag of this name.
  to: Its new value.
  add: A number to add to it instead.
  roll: A roll to set it to instead.
Guarded:
  needs: What the party must have, or what must be so, to use it.
  refusal: Told when its needs are not met.
  success: Told when they are.
Facts:
  carrying: The name of an item that someone in the group has.
  count: How many of that item.
  gold: Coins that the group has between them.
  flag: A flag that is set, to anything but false or 0.
  equals: The value that the flag must have.
  at_least: The number that the flag must have reached.
  quest: The name of a quest that is done.
  condition: A condition that someone has.
  character_class: The class of someone in the group.
  rank: The level that this someone has reached.
  time: Day or night.
  in_town: The group is in a town.
  monsters: How things stand with the monsters of the room at “place”.
  trap: How things stand with the trap at “place”.
  place: A cell of that room or trap.
  negate: The need is met when the rest is not so.
Requirement:
  any_of: Alternatives, of which one must be so.
  spends: The item or the gold is taken each time.
Variant: {needs: When this text applies., text: Told in place of the usual text.}
Cue:
  event: What happens.
  what: The item, the creature or its role, or the value that the flag is set to.
  flag: The flag that is set, or from whose setting the time is counted.
  how: Stances for “react” and “parley”; slain or routed; won, escaped or broken off.
  dungeon: For “arrive”, the dungeon's key. By default, the one with the start.
  level: For “arrive”, the level's number. With none, it is coming in from outside.
  after: For “time”, how long.
  repeats: The time is counted again and again.
  needs: What must also be so at that moment.
Consequence:
  text: Told to the group.
  effects: What befalls the group, or is done to doors and flags.
  save: A save against the effects.
  affects: The group's leader, or all of it.
  take: Items and gold to take, written as needs.
  give: Treasure to give.
  each: The treasure is given once for each member.
  calm: The monsters that the group faces lose interest in it.
  clear: A cell of a room whose monsters go away.
  summon: Monsters that appear near the group.
  arm: A cell of a trap to arm again.
  disarm: A cell of a trap to make harmless.
  uncover: A cell whose hidden features are found.
  wait: Time that passes.
  to_town: The group finds itself in town.
ScriptTrigger:
  name: For the author and the GM. It is never told.
  when: What sets it off.
  once: False lets it go off every time.
  chance: Its chance in 6 of going off.
  gm_note: For the GM's log.
  then: What it does, step by step.
Objective:
  name: What the party is told to do.
  when: What meets it.
  hidden: The party is not told of it until it is met or shown.
  shown: When a hidden one is disclosed.
  text: Told when it is disclosed.
  ending: Told when it is met.
Quest:
  name: Shown on cards while it is open.
  giver: Who asks.
  text: Told when it begins.
  begins: When it begins. By default, at once.
  fails: When it fails.
  objectives: What must be done, in any order.
  any_one: One objective is enough.
  ending: Told when it is done.
  failure: Told when it fails.
  gm_note: Only the GM sees it.
  reward: What happens when it is done, step by step.
Hours:
  start: The hour at which the game starts, unless it has a sky.
  dawn: The hour at which day begins.
  dusk: The hour at which night begins.
