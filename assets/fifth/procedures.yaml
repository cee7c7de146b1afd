# The pages of `/rules` that differ under fifth edition. Each `replaces` some of ../procedures.yaml.
fifth checks:
  name: checks
  also: [d20, proficiency, skill checks]
  replaces: [checks, force, kick, listen, burden, wear]
  about: |
    A check or a save is a d20, plus an ability's modifier, plus your proficiency if you have it.
    - A stuck door is athletics against 15, and a portcullis against 20, unless its map gives a number.
    - Listening is perception. Finding traps and secret doors is perception or investigation.
    - Locks and traps are sleight of hand.
    - A trap, a hazard or the weather that names fortitude, reflex or will asks for a Constitution, Dexterity or Wisdom save, against 10 plus its attack.
    - Where a page speaks of stamina or power, nothing is lost.
fifth fights:
  name: fights
  also: [combat, rounds, initiative, turns]
  replaces: [rounds, strides, maneuvers]
  about: |
    A turn has a move, an action and a bonus action, in any order. A round has one reaction.
    - The party acts in any order, and then the monsters do. `/game settings initiative:` rolls for each creature instead.
    - **⚔️ a foe** makes every attack of your action. If it falls first, you keep the rest.
    - You can spend one slot in a turn.
    - A potion is a bonus action. A door takes no action, and any other item takes one.
    - Standing up takes half of your speed, and is done for you.
    - By sides, whoever is surprised loses a turn. By initiative, they roll it with disadvantage.
fifth attacks:
  name: attacks
  replaces: [attacks, water_fighting, squeezing]
  about: |
    An attack is a d20 against armour class. A 20 hits and doubles its dice, and a 1 misses.
    - The map gives reach, range, cover and light, and each line says what it counted.
    - Long range, a foe beside an archer, or an unseen target gives disadvantage.
    - Being unseen gives advantage. So does a target that is restrained, or prone beside you.
    - Against an area, each target saves and the damage is rolled once.
fifth reactions:
  name: reactions and parting blows
  also: [attacks of opportunity, opportunity attack]
  replaces: [opportunity]
  about: |
    Leaving a foe's reach gives it one melee attack, unless you Disengage or teleport.
    - No reaction waits for its player. Shield is cast only if it turns the hit, and counterspell answers any spell but a cantrip.
    - `/orders react:` keeps to those that are free, or to none.
concentration:
  name: concentration
  about: |
    You keep up one such spell at a time, and casting another ends the first.
    - Each wound asks a Constitution save, against 10 or half of the damage, whichever is more.
    - It ends if you are incapacitated, and takes all of its conditions and areas with it.
fifth dying:
  name: dying and rescue
  also: [death saves, hit points]
  replaces: [dying, pools]
  about: |
    At 0 hit points you are unconscious, and make a death save each round. 10 or more passes.
    - A 20 brings you round with 1 hit point, and a 1 is two failures.
    - Damage is a failure, or two from a critical hit. What is left over kills if it equals your maximum.
    - Three passes, or medicine against 10, make you stable. You wake in 1d4 hours, or when healed.
fifth rest:
  name: resting
  also: [short rest, long rest, hit dice]
  replaces: [rest]
  about: |
    **Rest** is a short rest of an hour. Your hit dice are spent for as long as they help.
    **Sleep** is a long rest of 8 hours. It restores everything, and takes off a level of exhaustion.
    Wandering monsters can break either, and then it restores nothing.
fifth exhaustion:
  name: fatigue
  also: [exhaustion]
  replaces: [fatigue]
  about: |
    Fatigue is exhaustion. Each level is −2 on every d20 and 1.5 m off your speed, and the sixth kills.
fifth levels:
  name: levels and experience
  replaces: [levels]
  about: |
    Monsters give the XP of their challenge rating, shared by the party. Treasure, traps and the goal give some too.
    Levels 2 to 5 need 300, 900, 2,700 and 6,500, and are gained in town.
    Encounters are filled to the XP budget for the party's number and level.
