# `also` gives other names to look one up by.
# The numbers of each procedure. `/rules` fills them into `about`, so the two cannot disagree.
checks:
  name: checks
  numbers: {chain: 5}
  about: >
    Roll a d20 and add your modifier; a tie succeeds. A 20 rolls again and adds, and a 1 rolls again
    and takes off 20, up to {chain} times. The party's best hand at a task does it, whoever taps.
pools:
  name: health, stamina and power
  numbers: {half: -2, empty: -6}
  about: >
    At half stamina, physical checks are at {half}; at none, {empty}, steps take twice as long and
    further loss comes off health. Power does the same for mental checks.
levels:
  name: levels and experience
  numbers: {second: 300, third: 900, fourth: 2000, fifth: 4000, trap: 300, goal: 200}
  about: >
    Treasure gives 1 XP for each gold piece of its worth, a trap survived or disarmed {trap} for each
    of its levels; both are shared. The goal gives everyone {goal}. Levels 2 to 5 need {second},
    {third}, {fourth} and {fifth} XP, and are gained in town.
burden:
  name: burden
  numbers: {unburdened: 2, burdened: 3, strained: 4, slower: 25, penalty: -1}
  about: >
    You are unburdened up to {unburdened} kg for each point of Strength, burdened up to {burdened} and
    strained up to {strained}, which is the most that you can pick up. Each level makes steps {slower}%
    slower and is {penalty} on physical checks.
dying:
  name: dying and rescue
  numbers: {minutes: 1, difficulty: 10, rolls: 3, tend: 10}
  about: >
    At 0 health you fall. Every {minutes} minute you make a Constitution check against {difficulty}:
    {rolls} successes bring you round, and {rolls} failures kill you. A companion who tends you rolls
    medicine against {tend}. A blow that would take you to minus your full health kills outright.
falling:
  name: falling
  numbers: {metres: 3, most: 30, free: 2}
  about: >
    A fall does 1d6 for each {metres} m, up to {most}d6, and leaves you prone. With the host's other
    setting it does 1d10 plus the metres beyond {free}.
fatigue:
  name: fatigue
  numbers: {first: 12, then: 4, penalty: -2, unconscious: 4, dead: 5}
  about: >
    You gain a level after {first} hours awake, and another every {then}. Each is {penalty} on checks.
    At {unconscious} you fall unconscious, and at {dead} you die. Sleep clears it.
rest:
  name: resting
  numbers: {short: 10, long: 8}
  about: >
    A short rest of {short} minutes gives back all stamina. Sleep takes {long} hours, with lights out,
    and restores everything.
light:
  name: light
  numbers: {warning: 5}
  about: >
    The levels are unnatural darkness, darkness, dim, good, bright and blinding. A flame gutters
    {warning} minutes before it dies, and the next is lit without asking. A group that has no light
    lights one, unless you have put yours out on purpose.
movement:
  name: walking
  numbers: {explored: 3}
  about: >
    A step takes its terrain's time, half as much again on a diagonal, and is {explored} times as quick
    over ground already walked. The party keeps the pace of its slowest. Nobody steps or sees past a
    wall's corner.
force:
  name: forcing a door
  also: [stuck door]
  numbers: {seconds: 30, stamina: 1, heavy: -1}
  about: >
    A stuck door gives 1 time in 6 at Strength 8 or less, 2 at 9–12, 3 at 13–15, 4 at 16–17 and 5 at 18.
    Lifting a portcullis is {heavy} in 6. Each try is loud, and takes {seconds} seconds and {stamina}
    stamina. Everyone tries once, strongest first.
kick:
  name: kicking a door
  also: [barred door, broken door]
  numbers: {seconds: 6, stamina: 2}
  about: >
    A barred door opens only from the side of its bar, but any closed door breaks, for good, when a die of its sturdiness rolls no more than your Strength.
    Each kick is very loud and takes {stamina} stamina. Everyone kicks once, strongest first.
pick:
  name: picking a lock
  also: [locked door]
  numbers: {difficulty: 14, minutes: 2}
  about: >
    It takes training, thieves' tools and {minutes} minutes: thievery against the lock, usually
    {difficulty}. Whoever fails cannot try that lock again before their next level. A key that fits is
    used without asking.
wedge:
  name: wedging a door
  numbers: {seconds: 30, swing: 2}
  about: >
    An iron spike holds a door as it stands, and you get it back on moving the door. If the host has
    doors swing shut, those that the party opened close once nobody is within {swing} cells.
listen:
  name: listening
  numbers: {chance: 1, seconds: 30, bonus: 60}
  about: >
    Each character listens once at each door, in secret and without being asked, and hears what is
    beyond it {chance} time in 6. Thieves and the keen-eared do better.
search:
  name: searching
  also: [secret door]
  numbers: {chance: 1, minutes: 10, thorough: 30, reach: 6}
  about: >
    Passing by gives each character a secret {chance}-in-6 chance at a secret door, trap or hidden thing.
    A search takes {minutes} minutes and gives a second, over the room or {reach} cells of passage. A
    thorough search takes {thorough} and finds everything. When no open way is left, a draught or scuffed
    dust points to a secret door.
traps:
  name: traps
  numbers: {springs: 2, disarm: 14, minutes: 5, slip: 5, edge_past: 8}
  about: >
    A trap usually springs {springs} times in 6. Routes go round a known one; where they cannot, the leader
    edges past on acrobatics against {edge_past}. Disarming takes {minutes} minutes of thievery, once for
    each character and level, and failing by {slip} springs it.
sound:
  name: sound
  numbers:
    {straight: 10, diagonal: 14, farthest: 30, footsteps: 40, voice: 50, door: 70, force: 110,
     kick: 140, dig: 180, blast: 400, loud: 50, clear: 20}
  about: >
    Sound loses {straight} for each 1.5 m, goes round corners, is muffled by doors and carries {farthest}
    cells at most. A step is {footsteps} times its terrain's share, a voice {voice}, a door {door}, a kick
    {kick} and digging {dig}. A loud sound is marked exactly, a clear one within a cell and a faint one
    within two.
swim:
  name: deep water
  also: [wading]
  numbers: {difficulty: 11, per_burden: 2, cold: 1, wading: 50}
  about: >
    Only a trained swimmer who is not strained goes in, and is always asked first. Flames go out. Each step
    from the water is 2d12 plus Constitution and swimming against {difficulty}, and {per_burden} more if
    burdened. A failure costs {cold} health, but never the last. You cannot drop, take, rest, search or dig
    there. Swimmers are spared {wading}% of the extra time of wading.
ice:
  name: ice
  numbers: {thin: 5, thick: 15, rounds: 3}
  about: >
    Water freezes by the level's temperature: thin ice within {thin} degrees of its freezing point, and
    thick ice from {thick} below it. Ice breaks under more than it holds, body and pack together. Falling
    through does 1d4 cold damage and takes {rounds} rounds to climb out of. Deep water never freezes.
dig:
  name: digging
  numbers: {stamina: 3}
  about: >
    With a pick, a wall becomes rubble in its material's time, for {stamina} stamina and much noise.
    A blasting keg is quicker. The edge of a level never breaks.
town:
  name: town
  numbers: {hours: 1, inn: 2, resale: 50}
  about: >
    Town is {hours} hour from the way out. A night at the inn costs up to {inn} gold each and cures
    everything. Valuables sell for their worth and goods for {resale}% of their price.
stairs:
  name: stairs
  numbers: {seconds: 6}
  about: >
    Stairs and trapdoors take {seconds} seconds, and a level stays as you left it. A chute goes one way.
    Stairs up from a dungeon's first level lead to town.
treasure:
  name: treasure
  also: [loot]
  numbers: {seconds: 30}
  about: >
    One tap takes all the loot in a room, at {seconds} seconds a chest or pile. Coins are split evenly, and
    items go to whoever tapped unless another could carry them more easily. What is too heavy stays on
    the floor. A magic item's charges, number or mind are rolled when it is taken.
growth:
  name: growth
  numbers: {}
  about: Bramble seeds turn fertile ground, such as grass, marsh or fungus, into slow and noisy bushes.
dice:
  name: dice
  numbers: {}
  about: >
    `/roll` takes `1d20+5 adv Stealth`, `4d6kh3` (keep the highest three), `2d6ro<3` (reroll once),
    `3d6e6` (explode) and `8d6mi2` (at least 2 each).
