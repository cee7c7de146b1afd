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
  numbers: {half: -2, empty: -6, bloodied: 50, critical: 25}
  about: >
    At half stamina, physical checks are at {half}; at none, {empty}, steps take twice as long and
    further loss comes off health. Power does the same for mental checks. A creature looks bloodied at
    {bloodied}% of its health, and critical at {critical}%.
levels:
  name: levels and experience
  numbers: {second: 300, third: 900, fourth: 2000, fifth: 4000, trap: 120, encounter: 300, goal: 200,
            secret: 60, promise: 100}
  about: >
    Treasure gives 1 XP for each gold piece of its worth, and a secret door or cache {secret} for each floor
    down. A trap is worth {trap} for each of its levels: half for finding it, half for making it safe, and
    nothing for walking into it. Monsters that are killed, routed, talked round or outwitted give {encounter} for each
    level of the encounter, and half if bribed or crept past. A promise kept gives {promise} a level.
    All are shared. The goal gives everyone {goal}. Levels 2 to 5 need {second},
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
  also: [crushing, mid-air, flying]
  numbers: {metres: 3, most: 30, free: 2, softly: 15, water: 6, halt: 10, first: 180, then: 360, hover: 3}
  about: >
    A fall does 1d6 for each {metres} m, up to {most}d6, and leaves you prone. Acrobatics against {softly} saves a die
    and keeps you on your feet. Soft ground turns one die into lost stamina; deep water takes off {water} m and turns
    two. With the host's other setting it does 1d10, plus 3 for each 3 m beyond {free} m. A falling thing does 1d6 for each
    100 kg and {metres} m. A flier that is knocked prone falls, {first} m in a round and then {then} m, with one acrobatics
    check against {halt} each round to stop. A large flier's wings make a wind.
needs:
  name: hunger, thirst and sleep
  also: [food, water, eating, camping, necessities]
  numbers: {starving: 72, parched: 24, sleepless: 20, skins: 2, size: 4}
  about: >
    You eat a ration and drink a skin of water a day without asking, and share what you have. Each size smaller needs
    1/{size} as much. Skins are filled at any water. {starving} hours after your last meal you are starving, {parched} +
    Constitution after your last drink you are parched, and after {sleepless} awake you are sleepless. Each strikes at once,
    and goes on: see “hunger”, “thirst” and “want of sleep”. Heat brings thirst on faster. What these or any
    environment took does not come back with rest until you are out of it.
breath:
  name: holding your breath
  also: [drowning, suffocation, stale air]
  numbers: {each: 2, endurance: 3, air: 5, ceiling: 3, minutes: 15, largest: 400}
  about: >
    You last a round for each point of Constitution, and a round of fighting or straining at a door counts twice. Then want of air strikes each
    round. With the host's other setting you last {each} rounds for each {endurance} points, and then gain a level of fatigue a
    round, which goes again as quickly; a round in which you rest, lie helpless, or end your turn without moving or acting
    counts half. In a place with close air that is shut up, each of you and each flame uses {air} cubic metres of
    air an hour. When it has all been used it is stale, and when it has been used twice it is gone.
wear:
  name: damage to abilities and gear
  also: [drain, corrosion, damaged]
  numbers: {damaged: 8, ruined: 20, penalty: -1, mends: 1}
  about: >
    A drained ability comes back at {mends} point a night, or all at once at the inn. At 0 you collapse, or die if it is
    Constitution. Gear that has taken {damaged} damage is at {penalty}, and at {ruined} it is ruined. Magic takes half.
    The inn has it mended.
breaking:
  name: breaking and clearing
  also: [clearing rubble, burial, rescue, hardness]
  numbers: {loads: 5, tool: 2, square: 1000, pull: 15, heave: 25, rounds: 100}
  about: >
    Each blow does its damage, less the thing's hardness, of which a pick ignores half. A wall also gives to Strength
    against its sturdiness. In a minute you clear {loads} times the most that you can carry, or {tool} times that with a pick.
    Whoever is buried has {square} kg on them, or comes out on Strength against {heave}. For quicksand it is {pull}.
magic:
  name: levels of magic
  also: [devices, machines, portals]
  numbers: {device: 2, drift: 4}
  about: >
    There are seven, from extremely low to extremely high, and most places are high. There a machine fails {device} times
    in 6. Below it spells are limited, then potions, wands and the like fail, and then portals. Worn magic
    and magic traps keep working. The ethereal can drift through up to
    {drift} cells of wall.
fatigue:
  name: fatigue
  numbers: {first: 12, then: 4, penalty: -2, unconscious: 4, dead: 5}
  about: >
    You gain a level after {first} hours awake, and another every {then}. Each is {penalty} on checks.
    At {unconscious} you fall unconscious, and at {dead} you die. Sleep clears it.
rest:
  name: resting
  numbers: {short: 10, long: 8, least: 6}
  about: >
    A short rest of {short} minutes gives back all stamina. Sleep takes {long} hours, with lights out,
    and restores everything. If it is broken after {least} hours it only ends fatigue and sleeplessness,
    and before that it does nothing.
light:
  name: light
  numbers: {warning: 5}
  about: >
    The levels are unnatural darkness, darkness, dim, good, bright and blinding. A flame gutters
    {warning} minutes before it dies, and the next is lit without asking. A group that has no light
    lights one, unless you have put yours out on purpose. Ten lights of one level make the next. Dim light
    gives concealment, and neither a lamp nor darkvision is any use in unnatural darkness.
fires:
  name: fires
  also: [campfire, fireplace, forge, feeding a fire]
  numbers: {hours: 8, tended: 9, seconds: 60}
  about: >
    A brazier, campfire, fireplace or forge burns for {hours} hours from when you first see it, unless folk who live
    in its room keep it fed. A stormy wind or deep water puts it out. Once it is half burnt, a torch or a flask
    of oil feeds or lights it for {hours} more: look under More…. Wall torches and candles do not burn down.
movement:
  name: walking
  numbers: {explored: 3, dark: 2, round: 9}
  about: >
    A step takes its terrain's time, half as much again on a diagonal, and is {explored} times as quick
    over ground already walked. The party keeps the pace of its slowest. Nobody steps or sees past a
    wall's corner. In a fight or out of one, darkness and thick fog cost ×{dark}. Slippery ground and a hanging
    bridge take a check once a round, or each {round} m of a walk, where a failure costs a round.
crossing:
  name: jumping and climbing
  also: [jump, jumping, crossing, obstacles]
  numbers: {jump: 4, per_metre: 2, standing: -2, farthest: 3, falls: 5, hand: 2, rope: 5, deadly: 30, spry: 6}
  about: >
    A jump of up to {farthest} cells is acrobatics against {jump} + {per_metre} for each 1 m. In a fight it is at {standing} without a
    round's run-up. Fail by {falls} and you fall in. Low things are simply climbed over, and tall ones take athletics.
    Between fights the whole party crosses in one tap, the ablest first, who gives the rest +{hand}. With a rope
    that is +{rope}, and nobody falls; it is no help in a fight. The way to town or to other stairs repeats a jump that
    you have made, but without a rope it stops at anything that burns, or a drop of {deadly} m.
    A monster with a speed of under {spry} m never jumps.
under_water:
  name: moving under water
  also: [diving]
  numbers: {swimming: 4, walking: 2}
  about: >
    Each step under water takes a swim check and costs ×{swimming}. In a fight, a failure leaves you off balance.
    Anyone who is burdened, or needs no air, walks on the bottom instead, at ×{walking}.
force:
  name: forcing a door
  also: [stuck door]
  numbers: {seconds: 30, stamina: 1, heavy: -1}
  about: >
    A stuck door gives 1 time in 6 at Strength 8 or less, 2 at 9–12, 3 at 13–15, 4 at 16–17 and 5 at 18.
    Lifting a portcullis is {heavy} in 6. Each try is loud, and takes {seconds} seconds and {stamina}
    stamina. Everyone tries once, strongest first. In a fight you try alone, for an action.
kick:
  name: kicking a door
  also: [barred door, broken door]
  numbers: {seconds: 6, stamina: 2}
  about: >
    A barred door opens only from the side of its bar, but any closed door breaks, for good, when a die of its sturdiness rolls no more than your Strength.
    Each kick is very loud and takes {stamina} stamina. Everyone kicks once, strongest first. In a fight you kick alone, for an action.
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
  also: [trap]
  numbers: {springs: 2, disarm: 14, minutes: 5, slip: 5, edge_past: 8}
  about: >
    A trap usually springs {springs} times in 6. Routes go round a known one; where they cannot, the leader
    edges past on acrobatics against {edge_past}. Disarming takes {minutes} minutes of thievery, once for
    each character and level, and failing by {slip} springs it. Some hear, see or keep time, and some can
    be turned off or carried away: see “building and setting traps”.
trap_building:
  name: building and setting traps
  also: [portable trap, bypass]
  numbers: {switch: 6, lock: 60, reset: 60, repair: 10, share: 5}
  about: >
    A built trap has a kind, a trigger and a reset, and perhaps a poison, a bypass and more: “trap parts”
    lists them. They add up to its level and cost. It is found on a d20 with Wisdom and training in thievery,
    and its senses notice only those who move or fight. A bypass turns it off without risk. Resetting or
    packing one takes {reset} seconds, and a repair {repair} minutes a level. A trap that you set or reset
    spares the party and catches monsters, unless they spot it. Portable ones are sold in town, and set where
    you stand.
sound:
  name: sound
  numbers:
    {straight: 10, diagonal: 14, farthest: 30, footsteps: 40, voice: 50, door: 70, force: 110,
     fight: 70, kick: 140, dig: 180, rumble: 180, blast: 400, loud: 50, clear: 20, drowned: -8}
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
    thick ice from {thick} below it. Ice breaks under more than it holds, body and pack together, monsters too. Falling
    through does 1d4 cold damage and takes {rounds} rounds to climb out of, or in a fight leaves you prone for that long. Deep water never freezes.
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
rounds:
  name: fights
  also: [round, actions, action points, combat, initiative]
  numbers: {actions: 3, attack: 2, minor: 1, deploy: 5, surprised: 2, standoff: 2, lull: 2}
  about: >
    The players act in any order, then companions, then all the monsters. You have {actions} actions and a
    move. An attack, spell or manoeuvre takes {attack}; a dash, door or item takes {minor}. Once you have
    attacked, nobody waits for you, but what is left is yours until the round ends. Ending your turn with
    {attack} actions unspent puts your guard up. When a fight starts, everyone takes a place within {deploy}
    steps of the leader, or {surprised} if surprised. After {standoff} rounds without a blow, it stops. If it
    breaks out again within {lull} minutes, it is the same fight.
attacks:
  name: attacks
  also: [cover, concealment, flanking, higher ground, second rank, critical]
  numbers:
    {flanking: 2, higher: 2, prone: 2, helpless: 4, cover: -2, concealment: -2, unseen: -5, second: -2,
     crowded: -2, monster: 2, glare: -1, throw: 9}
  about: >
    Roll d20 + ability + level against armour; a natural 20 rolls the damage twice. Blows get +{flanking}
    with a friend on the far side, +{higher} from higher ground and +{prone} on the prone. Anything gets
    +{helpless} on the helpless, {cover} past cover (furniture, a corner, another foe), {concealment} into dim
    light, smoke or undergrowth, and {unseen} if you cannot see. You can strike over a friend at {second}
    (freely with a reach weapon), and shoot past friends freely, but at {crowded} with a foe beside you.
    Good cover and good concealment count twice. A flask or the like can be thrown {throw} m.
water_fighting:
  name: fighting in water
  also: [steam, throwing]
  numbers: {clumsy: -2, aquatic: 2, steam: -10}
  about: >
    Under water, swimming or chest-deep, blades and clubs are at {clumsy} and do half damage, as do claws that are not
    at home there. Fists and manoeuvres are at {clumsy}. Shots are at {clumsy} for each 1.5 m, and nothing can be thrown
    or lit. A spell of fire is at {steam}, fire does half to whoever is in the water, and nobody stays alight.
    The aquatic get +{aquatic} against others, and the surface gives concealment both ways.
strides:
  name: moving in a fight
  also: [dash, difficult terrain, climbing, speed, running]
  numbers: {footing: 12, jog: 1}
  about: >
    You may move your speed, before and after acting, and each dash adds it again. A step costs
    its terrain's time, unless you pass athletics or acrobatics against {footing}, rolled for you once a round.
    With more than {jog} dash you are running, and cannot cross bad ground, darkness or
    other creatures. Swimming and climbing share the budget, at half speed. You can pass friends, stop on
    the helpless, and slip past anything three sizes from your own, or anything at all if tiny.
opportunity:
  name: attacks of opportunity
  also: [provoke, reaction attack]
  numbers: {}
  about: >
    Leaving a foe's side, even by a jump, or passing through its space, gives it a free blow, once a round. Yours are made
    for you. Routes avoid them where they can, and tumbling avoids them all.
squeezing:
  name: squeezing
  also: [ceiling, low roof]
  numbers: {cost: 2, penalty: -4}
  about: >
    A creature can pass where there is half its width or half its height, at ×{cost} movement and {penalty} to
    hit, armour and reflex. Somewhere both narrow and low counts twice.
maneuvers:
  name: manoeuvres
  also: [maneuver, tumble]
  numbers: {larger: -6, tumble: 14, escape: 12}
  about: >
    Grapple, bash and overrun are Strength attacks on fortitude; trip and disarm are Dexterity attacks on
    reflex. A grapple or overrun is at {larger} on a foe one size larger, and the others need a foe no larger
    than you. A tumble is acrobatics against {tumble}: you pass foes at half speed and
    provoke nothing. Breaking free takes an action and athletics or acrobatics against {escape}.
meeting:
  name: surprise and sneaking
  also: [stealth, ambush, noticing]
  numbers: {surprise: 2, ambush: 4, spring: 2, spot: 1, sight: 12, near: 3, wake: 50, hear: 10, notice: 8, track: 6}
  about: >
    Each side is surprised {surprise} times in 6 ({ambush} for an ambush), unless it has heard the other. A lit
    party surprises nobody who is awake. While creatures have not noticed you, each thing you do within
    {near} cells or in their sight is a stealth check by your clumsiest, against {notice} + their level.
    Creatures come to look at noises, and loud ones wake them. They open doors, never close them, and
    in a fight follow by ear whoever is within {track} cells.
reaction:
  name: reaction and parley
  also: [talk, alignment, stance]
  numbers: {attacks: 2, hostile: 5, uncertain: 8, indifferent: 11, alignment: 1, gift: 3, gold: 10, space: 2,
            patience: 2, manner: 4, broken: 5, lie: 1, promise: 24}
  about: >
    Creatures that notice you roll 2d6 and their temper, ±{alignment} if lawful or chaotic: up to {attacks} they
    attack, to {hostile} are hostile, to {uncertain} uncertain, to {indifferent} indifferent, and above that friendly.
    The hostile attack if you come within {space} cells, and the uncertain make up their minds when you brush
    past. A beast may take food, on 2d6 + Charisma + {gift}. Nobody lets you take their hoard.

    **Talk** opens a parley. Whoever taps a choice rolls for it, each can be tried once, and after {patience} failures
    only a payment is heard. The speaker's manner makes one choice {manner} easier, and another as much harder.
    **Ask** or **Promise**, and at worst they say no. A promise not kept in {promise} hours makes everyone {broken} harder
    to convince. A **Lie** is found out in {lie} hour, and sours them at once if it fails. **Threaten**, and they
    give up their goods or attack. Giving them what they want needs no roll. Once won over, they tell what they know.
big_attacks:
  name: big attacks
  also: [winding up, sweep, blocking, interrupting]
  numbers: {rounds: 3, share: 3, force: 10}
  about: >
    A foe that is large, or two levels above the party, shows a big attack a round ahead, and marks its cells in red.
    A breath or a blast falls there whoever has moved. A sweep, at most every {rounds} rounds, rolls the dice of its
    weapon twice on all who are beside it, and a save halves that. Get clear, since it makes no parting blow meanwhile;
    or stand on guard in a sweep, to take half and spare the rest. Either kind is spoilt if the foe is tripped,
    grappled, frightened, distracted or pushed, and a sweep also if it loses 1 in {share} of its health first.
stunts:
  name: stunts
  also: [improvising, tricks]
  numbers: {base: 10, hardest: 24, guarding: 5, minutes: 10}
  about: >
    With me as the GM, `/do` takes your own words. You can distract or frighten creatures, hide from them, throw
    things, climb for a view, tip furniture over, set things alight and barricade doors. I show the check and what is
    at stake before you commit. Against creatures it is {base} + their level, and {guarding} more if they are on their
    guard. Each trick works on a band only once, and in a fight it takes your attack. Those whom you distract or
    hide from pay you no heed for {minutes} minutes, unless you brush against them. Looking closely at what a room's
    text mentions is free, and finds whatever is hidden there.
morale:
  name: morale
  also: [surrender]
  numbers: {}
  about: >
    Monsters check morale on 2d6 at their first death and when half are down, or one alone at half health.
    The beaten run, unless they can speak and are cornered, when they surrender. A parley in a fight that
    they are losing forces one more check.
fleeing:
  name: fleeing
  also: [bait, flee, sanctuary]
  numbers: {rounds: 4, bait: 3, leash: 14, minutes: 2}
  about: >
    The party runs together for the stairs, a sanctuary, open country or far ground, for up to {rounds} rounds, and
    carries its fallen. Food or coins dropped behind stop pursuers {bait} times in 6. They give up out of sight, or {leash} cells
    from home. A foe beside you follows up or down stairs, if it is able and there is room, but never to town.
    No monster enters a sanctuary, and only the aquatic enter deep water.
wandering:
  name: wandering monsters
  numbers: {chance: 1, turns: 2, noise: 1, rest: -1, nearest: 6, farthest: 12}
  about: >
    Every {turns} dungeon turns, monsters come {chance} time in 6: +{noise} after loud work, and {rest} at rest.
companions:
  name: companions
  also: [scaling]
  numbers: {party: 4}
  about: >
    Encounters are sized for a party of {party}, and grow or shrink with yours. A smaller party can bring
    companions, whom the bot plays and who take a share of experience. One who dies is replaced only in town.
    A player whose character dies has a new one when the fight ends. If everyone is down, the game is lost.
pace:
  name: deadlines
  also: [pace, play by post, away, reminders, standing orders]
  numbers: {warning: 25, fresh: 10}
  about: >
    With a pace set, each round and decision has a deadline, and a round ends early once all have acted. Those
    who are awaited are pinged once, and again with {warning}% of the time left, outside their quiet hours. At the
    deadline their standing orders play. Once a player has let a deadline pass, nobody waits for them until
    they act again. If nobody at all has acted, the game rests until someone does.
consent:
  name: party decisions
  also: [vote, second, tie, brake, objection]
  numbers: {silence: 25, brake: 5, mop_up: 8}
  about: >
    With a pace set, stairs, a door with a noise behind it, starting a fight, fleeing and leaving need a second,
    or no objection for {silence}% of the pace, not counting anyone's quiet hours. An objection makes it a vote of
    those who answer by the deadline, and on a tie the party stays put. After {brake} steps into the unknown by one
    player alone, the next needs a second, or the whole pace. A lone player never waits.
travel:
  name: travel
  also: [overland, forced march, mounts, boats, currents]
  numbers: {hours: 8, forced: 5, riding: 2, watch: 4, days: 7, near: 12, field: 10, detour: 1}
  about: >
    You make 1 km an hour for each 1.5 m of your speed, times the land's rate and your pace's, and half that in darkness,
    very reduced visibility, a flood or the teeth of a gale. A boat keeps its own pace, and adds or takes off the current.
    After {hours} hours or at dusk you camp. On a forced march each hour more costs {forced} stamina, or {riding} in the saddle, on top
    of any for hustling; you drop to a steady pace rather than run out. One tap goes on until you arrive, find a place, see
    others, or meet foul weather or want, for {days} days at most. There is a chance of meeting others every {watch} hours on the
    way, and once each night in camp: see “sighting others”. From more than {near} cells off you may go round them, which
    takes {detour} hour and a stealth check.
sighting:
  name: sighting others
  also: [encounter distance, lookout]
  numbers: {size: 50, crowd: 5, dark: 12, spot: 10, late: 2, distance: 20}
  about: >
    Each land has its distance for seeing a person. Each size is seen {size}% farther off than the size below,
    and {crowd} or more count as a size larger. Dim light halves the distance, darkness cuts it to {dark} cells,
    and murk to what can be seen. Your sharpest eyes roll in secret against {spot}, worse at a fast pace or a hustle. A failure
    divides the distance by {late}, and at close quarters you may then be surprised. Slipping past is +1 for each {distance} cells.
    At a slow pace you try to hide even at close quarters.
lost:
  name: getting lost and foraging
  also: [lost, foraging, navigation]
  numbers: {difficulty: 10, map: -4, trail: -4, highway: -8, murk: 4, forage: 10, each: 2, most: 6, larder: 3}
  about: >
    Your best at survival rolls in secret against {difficulty} and the land's own number: {map} with a map, {trail} on a trail
    or river, {highway} on a highway, and +{murk} in darkness or very reduced visibility. It is once a day on those, and otherwise once an hour. The
    lost wander, and roll each hour to notice. At a camp with under {larder} rations a head or an empty skin, survival against
    {forage} and the land's number finds water and a ration, and one more for each {each} to spare, up to {most}.
weather:
  name: weather
  also: [climate, seasons, altitude, day and night, precipitation]
  numbers: {unchanged: 50, normal: 70, abnormal: 80, inclement: 90, storm: 99, fog: 30, rain: 60, hail: 10, lapse: 5, moon: 28}
  about: >
    Each day is a d100: up to {unchanged} is as yesterday, to {normal} usual for the climate and season, to {abnormal} abnormal, to
    {inclement} inclement, to {storm} a storm, and above that a great one. Showers are fog {fog}% of the time, rain or snow {rain}%
    and hail or sleet {hail}%. It is {lapse} °C colder for each 1,000 m. The moon is full every {moon} days, and gives dim light for
    half of them if the sky is clear. A roof keeps out the weather and most daylight.
storms:
  name: storms
  also: [gale, headwind, falling trees]
  numbers: {gale: 15, minutes: 10, flood: 3, tree: 25, road: 3, near: 12, length: 6}
  about: >
    Walking into a wind of {gale} m/s or more takes twice as long; in a fight, the wind rolls each round instead. Every {minutes}
    minutes that you are out in a downpour, there is a {flood}% chance of a flash flood, from any water within {near} m or else where
    you stand. On the road it strikes everyone, and halves your speed while it lasts. In a hurricane there is a {tree}% chance that
    a tree within {near} m falls on the {length} m downwind of it, or on the road through wooded land, a {road}% chance that one falls at
    one of you. A camp is safe from both.
dice:
  name: dice
  numbers: {}
  about: >
    `/roll` takes `1d20+5 adv Stealth`, `4d6kh3` (keep the highest three), `2d6ro<3` (reroll once),
    `1d6!` (explode), `8d6mi2` (at least 2 each), `4dF`, `6d10cs>=8` (count successes) and
    `6#4d6kh3` (six times over).
