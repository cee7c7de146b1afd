# What comes of a deed with scenery that has no rule of its own: by the deed of deeds.yaml, and then by the
# row of details.yaml, where `other` is for all the rest. None of it changes the game.
take: &taking
  other: You help yourself to some. It is worth nothing in town, and takes no room in your pack.
  stone: It is far too heavy, or part of the building.
  carving: It is part of the wall, and stays there.
  wood: It is too awkward to carry, and no use if you did.
  water: It runs out between your fingers.
  earth: You get a handful, and then wonder what for.
  ice: It would be a puddle in your pack within the hour.
  fire: It is fixed where it is, and would not last as your own lights do. You leave it burning.
  tracks: You can follow them, but not take them with you.
steal: *taking
open: &opening
  other: It gives a little, and there is nothing inside or behind it.
  stone: It is mortared fast, and does not shift by a hair.
force: *opening
kick: &breaking
  other: It takes the blow, and is a little the worse for it. Nothing falls out.
  stone: You chip it, and jar your arm. It would take a pick, and hours.
  ice: A few splinters fly. There is plenty more behind them.
  water: It splashes.
break: *breaking
attack: *breaking
dig:
  other: You scrape a shallow hole, and find more of the same. A tunnel takes “Dig…”, under “More…”.
pick:
  other: There is no lock here that a pick can get at. If it is on a door, try the door first.
unlock:
  other: Nothing that you carry fits it.
use:
  other: You try it this way and that. Nothing comes of it.
  water: It is cold and tastes of stone, and does you neither good nor harm.
  vessel: There is nothing left in it but a smell.
close:
  other: You shut it. It makes the place no safer, but it is tidier.
wedge: &fixing
  other: You make it fast, and test it with your weight. It holds, though nothing here calls for it, so you take your gear back.
tie: *fixing
douse:
  other: You smother it. It sulks, glows, and comes back by itself.
light:
  other: It will not catch.
ignite:
  other: It blackens, and will not catch.
climb:
  other: You get a yard or two up, see nothing that you could not see from the floor, and come down.
jump:
  other: You land well. It gets you nowhere new.
swim:
  other: You go in, and come out again wetter. There is nowhere to swim to that you cannot walk to.
tip: &shifting
  other: It shifts a few inches, and shows a cleaner patch of floor.
  stone: It has stood there a long time, and means to go on.
shove: *shifting
throw:
  other: It lands, and rolls to a stop. Nothing stirs.
  water: It goes in with a plop, and the rings spread out. Nothing stirs.
cast:
  other: Nothing answers. You have no magic for that.
listen:
  other: You listen until your ears sing, and hear nothing from it.
