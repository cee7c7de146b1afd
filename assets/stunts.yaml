# What anyone can try, with no rule of its own. In any text, {what} is what it is tried on.
#
# check        an ability or a skill; `difficulty` is for one that is not against a creature
# label        its button; `wins` and `risks` are shown before the player commits
# won, lost    what is told. A stunt named `… in a fight` takes the other's place there
stunts:
  distract:
    check: deception
    label: Distract {what}
    wins: They look the other way for ten minutes, so you can slip by or strike first.
    risks: They see through it, and like you less.
    won: They all turn to look, and forget about you.
    lost: They look straight at you instead.
  distract in a fight:
    check: deception
    label: Distract {what}
    wins: It loses its next turn, and any big attack.
    risks: Your attack is wasted.
    won: It turns its head at just the wrong moment, and will lose its turn.
    lost: It does not so much as blink.
  frighten:
    check: intimidation
    label: Scare off {what}
    wins: They run, and do not come back.
    risks: They attack.
    won: That is more than they bargained for.
    lost: It only makes them angry.
  frighten in a fight:
    check: intimidation
    label: Frighten {what}
    wins: It is frightened for two rounds, and loses any big attack.
    risks: Your attack is wasted.
    won: It flinches, and gives ground.
    lost: It has seen worse.
  calm:
    check: animal handling
    label: Calm {what}
    wins: They lose interest in you, and let you by.
    risks: They like you less.
    won: Slowly, the tension goes out of them.
    lost: They take it quite the wrong way.
  calm in a fight:
    check: persuasion
    label: Sue for peace with {what}
    wins: Its band stops fighting, and lets you go.
    risks: Your attack is wasted.
    won: Nobody quite lowers a weapon, but nobody swings one.
    lost: It is past talking.
  steal:
    check: sleight of hand
    label: Steal from under the nose of {what}
    wins: For ten minutes they do not notice what you take.
    risks: They catch you at it, and attack.
    won: Nobody is looking. Whatever you want here, now is the time to take it.
    lost: A head turns at just the wrong moment.
  hide:
    check: stealth
    label: Hide from {what}
    wins: They pay you no heed for ten minutes, so you can slip by or strike first.
    risks: They notice you.
    won: You melt into the shadows, and they suspect nothing.
    lost: Something scrapes, and every head turns.
  throw:
    check: dexterity
    label: Throw something at {what}
    wins: It takes {dice} damage, and is dazed for a round.
    risks: You miss. Either way, it is a fight.
    won: It lands with a crack.
    lost: It sails past.
  throw in a fight:
    check: dexterity
    label: Throw something at {what}
    wins: It takes {dice} damage, and is dazed for a round.
    risks: Your attack is wasted.
    won: It lands with a crack.
    lost: It sails past.
  improvise in a fight:
    check: athletics
    label: Improvise against {what}
    wins: With whatever is to hand, it takes {dice} damage and is knocked down.
    risks: Your attack is wasted.
    won: It was not expecting that, and goes over.
    lost: It sees it coming.
  toss:
    check: perception
    difficulty: 12
    label: Throw something, and see what happens
    wins: You spot any trap in sight nearby.
    risks: The noise may be heard either way.
    won: It skitters across the floor, and you watch every bounce.
    lost: It clatters away, and tells you nothing.
  ignite in a fight:
    check: dexterity
    label: Set {what} alight
    wins: It takes {dice} fire damage, and burns for two rounds.
    risks: Your attack is wasted.
    won: The flame takes hold.
    lost: It ducks the flame.
  burn:
    label: Set fire to the {what}
    wins: It burns away. Any foe beside it takes {dice} fire damage, and catches light.
    risks: The smoke and the noise will be noticed.
    won: The flame creeps, catches, and goes up with a roar.
  scorch:
    label: Set fire to the {what}
    wins: It burns, and cannot be examined afterwards.
    risks: The smoke and the noise will be noticed.
    won: It smoulders, flares, and sinks into ash. The smoke goes looking for company.
  tip:
    check: athletics
    label: Tip over the {what}
    wins: It becomes cover. Any foe beside it takes {dice} damage, and is knocked down.
    risks: It does not budge. If it goes, it is loud.
    won: It leans, hangs for a moment, and comes down with a crash.
    lost: It rocks, and settles back.
  venture:
    check: dexterity
    difficulty: 12
    label: Roll for it
    wins: You bring it off. It changes nothing on the map, but you are blessed for ten minutes.
    risks: It does not come off, and no harm is done.
    won: It comes off, and rather well. You feel equal to anything.
    lost: It seemed a better idea than it turns out to be.
  climb:
    check: athletics
    difficulty: 11
    label: Climb the {what} for a look
    wins: From up there you search the whole room at a glance.
    risks: You fall, for 1d4 damage.
    won: Up you go. The room looks quite different from here, and you take a good look before you drop back.
    lost: A handhold comes away.
  barricade:
    check: athletics
    difficulty: 11
    label: Barricade the {what}
    wins: It is shut, and no monster can open it. You can.
    risks: You make a great noise for nothing.
    won: You pile up whatever will move, and lean on it. It holds.
    lost: The pile slides, and comes down with a clatter.

# Terrains that can be used. `tips` is the difficulty, and `dice` how many d6 it does.
# With `spills`, its damage is fire.
props:
  table: {tips: 9, dice: 1, burns: true}
  shelves: {tips: 11, dice: 2, burns: true}
  bed: {tips: 10, dice: 1, burns: true}
  stool: {tips: 5, dice: 1, burns: true}
  workbench: {tips: 13, dice: 2, burns: true}
  weapon_rack: {tips: 10, dice: 2}
  statue: {tips: 16, dice: 4}
  worn_statue: {tips: 15, dice: 3}
  gravestone: {tips: 14, dice: 2}
  anvil: {tips: 16, dice: 3}
  stalagmite: {tips: 17, dice: 3}
  brazier: {tips: 9, dice: 2, spills: true}
  candlestick: {tips: 5, dice: 1, spills: true}
  cold_brazier: {tips: 9, dice: 1}
  tapestry: {tips: 8, dice: 1, burns: true}
  old_web: {dice: 1, burns: true}
  bush: {dice: 1, burns: true}
  reeds: {dice: 1, burns: true}
  dead_tree: {dice: 2, burns: true}
