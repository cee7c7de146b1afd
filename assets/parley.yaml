# What a band's speaker is called, wants and can tell, where its author has not said.

# By the `icon` of its kind. Any other has one of `strange`.
names:
  goblin: [Snig, Mab Twice, Gristle, Old Pockets, Nib, Skerrit, Mudge, Little Yesterday, Tick, Grubbin, Wen, Scrag, Dob, Pinch]
  giant: [Hob Hammerfoot, Big Maud, Lump, Grum, Tall Osk, Mother Thud, Borrag, Two Dinners]
  undead: [The Late Alderman, Dame Ashby, Sir Orrel, The Widow Crake, Brother Mould, Old Lord Nobody]
  person: [Jory Flint, Sal Harrow, Dunstan, Red Annis, Corvin Pike, Tib Larkin, Maud Sorrel, Wat Fennel, Isa Crow, Hob Tanner, Perrin Lack]
  archer: [Fletch, Squint, Nock, Long Meg, Sparrow, Ketter, Wyn Farsight]
  caster: [Ombrey, Mother Vetch, Quillon, Sister Ember, Master Thrale, Ysolde Marsh, Cinderwick]
  strange: [Ulm, Ssethra, Morrow, Ixil, Old Damp, Vashti, Threnn, Oum, Karsk, Nine]

# `promise` finishes "Promise …", and `gives` is the button that meets the want.
wants:
  gold:
    says:
      - Not one of us has been paid since the thaw. {gold} gold would go a long way.
      - There's a debt upstairs with my name on it, for {gold} gold.
      - We'd be out of this hole tomorrow, if we had {gold} gold.
    promise: to bring {gold} gold
    gives: Pay them {gold} gold
  food:
    says:
      - We've been eating candles since Tuesday. Have you any real food?
      - Is that sausage I can smell? Two days' food, and I'd be anybody's friend.
      - The stores ran out, and we've started looking at each other. We need food.
    promise: to bring food
    gives: Give them 2 rations
  rid:
    says:
      - We can't sleep for what lives {where}. Somebody should see to it.
      - We lost two of ours {where}. I want that place emptied.
      - There's something {where} that takes our things. Be rid of it, and we'll talk.
    promise: to clear out their neighbours
    gives: Tell them it is done
  peace:
    says:
      - All we want is to be left alone, with what's ours.
      - Everybody who comes through here takes something. We'd like that to stop.
    promise: to leave them be
    gives: Pay them {gold} gold

# Each is true when it is said. {where} is a room or a passage, with its direction.
lore:
  trap: Mind the {what} {where}. Look for it, and you'll see it.
  neighbours: There's company {where}. {what}, last I looked.
  sleepers: There's company {where}. {what}, and asleep, last I looked.
  no danger: There's nothing round here to be afraid of, apart from us.
  secret door: The {what} wall {where} is a door, if you know where to push. Now you do.
  cache: There's something put by {where}. Look for the {what}.
  no secret: If anything's hidden on this floor, it's hidden from me too.
  key: You'll want the {what}. It's {where}.
  goal: What you're after is {where}.
  stairs: The way down is {where}.
  no way: There's no way on from this floor but the one that you came by.

lines:
  again: You again.
  owed: You again. Have you brought what you promised?
  thanks: You kept your word. I'll see that it gets about.
  no bribe: Put that away. That isn't what I want.
  oathbreaker: I've heard what your word is worth.
  found out: Liars! We asked, you know. We asked!
  let down: We waited for you. We won't wait again.
  yields: Enough! We give in!
  watches, hostile: The {who} watches you do it, and is as hostile as ever.
  watches, uncertain: The {who} follows every move, and is no nearer making up its mind.
  watches, indifferent: The {who} looks up for a moment, and goes back to its own affairs.
  watches, friendly: The {who} seems to approve.
  shrugs: I wouldn't know about that.

# What is seen or heard before something that can kill in one blow, unless its author has a `sign`.
signs:
  monster:
    - A helmet lies here, stove in by a single blow.
    - Somebody has chalked a skull on the wall, and underlined it twice.
    - A shield has been dropped here, in two pieces, by someone who was running.
    - The bones here were broken all at once, by something very strong.
  trap:
    - An old stain spreads over the floor ahead, and nobody has walked on it since.
    - Somebody has scratched STOP on the wall, low down, as if they were lying there.
    - A boot lies ahead, still laced. The dust round it is full of tiny bones.
  feature:
    - Someone died in there quite suddenly, with one hand held out. Be careful what you touch.
