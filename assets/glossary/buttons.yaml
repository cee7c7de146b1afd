best:
  name: Best move
  buttons: [Best move]
  about: Plays your whole turn well. It heals, casts or strikes, and may use a potion.
strike:
  name: strike a foe
  printed: [⚔️]
  about: Marks a fight, and a button with it walks up and strikes that foe. It spends no spells or potions.
  see: [fights]
help:
  name: Tend
  printed: [🩸]
  also: [help a friend]
  buttons: [Tend, Help, First aid]
  about: Helps a friend who is dying. Healing brings them round, and so does medicine against {dying[tend]}.
  see: [dying and rescue]
mop: {name: Finish it by orders, buttons: [Finish it by orders], about: "Plays out a fight that looks won, by everyone's standing orders."}
clear: {name: Get clear, buttons: [Get clear], about: Walks the party out of the danger that it stands in.}
rescue:
  name: Dig out
  buttons: [Dig out, Pull out, Get the slime off]
  about: Frees a friend who is buried, sinking or slimed.
  see: [breaking and clearing]
talk:
  name: Talk
  buttons: [Talk, Offer, Call on them to yield, Ask, Promise, Threaten, Lie, Give them, Pay them, Tell them, Say no more]
  also: [gift, parley]
  about: >
    Opens a parley, in which each choice is rolled by whoever taps it. Asking and promising are safe. A failed lie
    sours them, and a failed threat starts a fight.
  see: [reaction and parley]
own character:
  name: My characters
  buttons: [My characters, Correct]
  about: Your own characters are kept for all your games. **Correct…** changes any number on a sheet.
done: {name: Done, buttons: [Done], also: [end turn], about: "Ends your turn, on guard if you have not attacked."}
flee:
  name: Flee
  buttons: [Flee, Run]
  also: [bait, retreat]
  about: The whole party runs, and carries its fallen. Dropped food or coins stop pursuers {fleeing[bait]} times in 6.
  see: [fleeing, free blow]
tactics:
  name: Tactics
  buttons: [Tactics, Manoeuvres, Tumble away]
  about: Your page of manoeuvres, doors and first aid.
  see: [manoeuvres, combat manoeuvres, Tend]
attack:
  name: Attack
  buttons: [Attack, More attacks]
  about: Starts a fight, or in one lists the foes that you can strike. It says what each attack involves.
  see: [odds, attacks]
cast:
  name: Cast
  buttons: [Cast, Another target]
  about: Your spells and class abilities, with what each costs.
  see: [power, spells, odds]
move:
  name: Move
  buttons: [Move, Closer, Away, To cover, To high ground, Beside, Swap with, Stairs, Dash, Jump to, Climb the]
  about: Shows where you can go this round. Green cells need no dash.
  see: [free blow, moving in a fight]
queue:
  name: Queue
  buttons: [Queue, Clear the queue]
  about: Chooses a move and an action now. They play as your next turn comes, so nobody waits for you.
exit:
  name: numbered exit
  buttons: ["1"]
  printed: [exit 1, unexplored]
  also: [exit, number, blue]
  about: Walks the party to the same number on the map, and on to the next decision. Blue ones are unexplored.
  see: [button colours]
search:
  name: Search
  buttons: [Search, Search thoroughly]
  about: >
    Takes {search[minutes]} minutes, and may find secret doors, traps and hidden things. A thorough one takes
    {search[thorough]}, and finds them all.
  see: [searching, wandering monsters]
take:
  name: Take the loot
  buttons: [Take the loot]
  printed: [💰]
  about: Takes all the loot here. Coins are split evenly, and treasure earns XP.
  see: [treasure]
rest: {name: Rest, buttons: [Rest], about: "Takes {rest[short]} minutes, and brings back stamina but not health.", see: [resting]}
sleep:
  name: Sleep
  buttons: [Sleep]
  about: Takes {rest[long]} hours, and brings back health, stamina and power. Monsters may wander by.
  see: [resting]
wait: {name: Wait, buttons: [Wait], about: "Lets time pass, for when nobody is able to act."}
force: {name: Force a door, buttons: [Force, Lift], about: "Everyone tries once to shift it. It is loud, and costs stamina.", see: [forcing a door]}
kick: {name: Kick, buttons: [Kick], about: "Everyone tries once to break the door. It is very loud, and costs stamina.", see: [kicking a door]}
pick:
  name: Pick a lock
  buttons: [Pick, Try keys in]
  about: Someone trained tries the lock, with thieves' tools. A key that fits is used without asking.
  see: [picking a lock]
doors:
  name: door buttons
  buttons: [Open, Close, Wedge, Listen at]
  about: Open, close, wedge or listen at a door without going through.
  see: [wedging a door, listening]
disarm:
  name: Disarm a trap
  buttons: [Disarm]
  about: Your best at thievery tries, for XP. Failing by {traps[slip]} springs it.
  see: [traps]
lay: {name: Set a trap, buttons: [Set your], about: "Sets it where you stand. It spares the party.", see: [building and setting traps]}
dig:
  name: Dig
  buttons: [Dig, Break, Burn, Freeze, Clear the]
  about: Makes a way through a wall or an obstacle, which takes time.
  see: [digging, breaking and clearing]
swim: {name: Swim, buttons: [Swim], about: "Goes into deep water, which only the trained can. Flames go out.", see: [deep water]}
drift: {name: Drift, buttons: [Drift], about: "Takes the ethereal through up to {magic[drift]} cells of wall."}
finish:
  name: Finish
  buttons: [Finish, Finish without it]
  about: Ends the adventure, and shows the tally and the map with its secrets.
onward: {name: On to a new dungeon, buttons: [On to a new dungeon], about: "Starts another adventure with this party, and all that it has won."}
missed: {name: See what you missed, buttons: [See what you missed], about: Shows a level with all its secrets.}
town: {name: Go to town, buttons: [Go to town, Go outside], about: Leaves the dungeon by a way out that you know., see: [town]}
inn: {name: Stay at the inn, buttons: [Stay at the inn], also: [inn], about: "Cures everything, for up to {town[inn]} gold each."}
sell: {name: Sell, buttons: [Sell], about: "Valuables sell for their worth, and goods for {town[resale]}% of their price."}
shop: {name: Shop, buttons: [Shop, Buy], about: "Buys supplies, arms and clothes with your own gold, in town.", see: [items, Sell]}
hire:
  name: Bring a companion
  obvious: true
  buttons: [Bring a companion, Send]
  about: Adds a character that the bot plays, who takes a share of XP. You can send them away again.
  see: [companions]
camp: {name: Make camp, buttons: [Make camp], about: "Stops where you are, to rest or sit out a storm.", see: [travel]}
approach:
  name: Approach
  buttons: [Approach, Go round]
  about: Go and meet those in sight, or **Go round** them, which takes time and a stealth check.
  see: [sighting others]
travel: {name: Travel menu, buttons: [Travel, Pace, Hire], about: "Goes to any cell, sets the pace, and hires mounts in town.", see: [travel, paces]}
more: {name: More, buttons: [More], about: "Whatever has no room to be a button, and the less usual things to do.", obvious: true}
back: {name: Back, buttons: [Back], about: Returns to the last page of your private panel., obvious: true}
again: {name: Play again, buttons: [Play again], about: "Opens a lost adventure afresh, for a new party."}
count: {name: How many, buttons: [All, Another], about: "Takes all that you have, or asks for a number.", obvious: true}
goto: {name: Go to a cell, buttons: [Go to, To a cell], about: "Walks to a cell or a room that you know, or in a direction.", see: [cell]}
do: {name: Do, buttons: [Do, Something else, Try it, Try the second, Try the third, Try the fourth, Try the fifth, Just act it out], about: "Say in your own words what you try. With a human GM, it goes to them.", see: [stunts]}
pack:
  name: Pack
  buttons: [Pack, Use, Give, Drop]
  also: [inventory, bag, gear]
  about: What you carry, to use, ready, give or drop.
  see: [items, burden]
sheet: {name: Sheet, buttons: [Sheet], also: [character], about: "Your character's numbers, spells and conditions.", see: [sheet words], obvious: true}
area:
  name: Area
  buttons: [Area, Leave on the map, Roll and end my turn]
  about: Previews a circle, cone, line or square, and whom it catches. It can stay on the map, or under a GM deal damage.
look: {name: Look, buttons: [Look], about: "Describes the place, and all that you see in it. It takes no time.", obvious: true}
whole_map: {name: Map button, buttons: [Map], also: [map], about: Shows all that the party has seen of this place., see: [map marks], obvious: true}
recap: {name: Catch up, buttons: [Catch up], also: [recap], about: Tells you privately what you have missed., obvious: true}
undo: {name: Undo, buttons: [Undo], printed: [↩️, ↪️], about: "Takes back a mis-tap, if it showed no roll and nothing new. A GM can undo and redo any step."}
join:
  name: Join
  obvious: true
  buttons: [Join, Or choose your character]
  about: Gives you a character, wherever the party is. You can join at any time.
  see: [classes, ancestries]
numbers:
  name: Numbers
  buttons: [Numbers]
  about: Under the GM's own rules, saves the armour, attacks and bonuses that are rolled for you.
luck:
  name: advantage
  printed: [advantage, disadvantage]
  buttons: [Advantage, Disadvantage]
  about: Two dice are rolled. Advantage keeps the higher, and disadvantage the lower.
keep_turn: {name: Keep my turn, buttons: [Keep my turn], about: "The attack does not end your turn, so you can attack again or move on."}
temporary:
  name: temporary health
  about: Health that is lost before your own, and is never healed. A card shows it as a plus after your health.
own_rules:
  name: HP and Initiative
  buttons: [HP, Initiative]
  about: Under the GM's own rules, these keep count of health and set your place in the order.
called_roll:
  name: called roll
  buttons: [Roll, Advantage or bonus]
  about: Makes the check or save that you are asked for. By post, the deadline rolls it if you do not.
own_conditions:
  name: keeping conditions
  buttons: [Conditions, Add a condition]
  about: Under the GM's own rules, these set and clear your conditions, and say how long each lasts.
concentration:
  name: concentration
  buttons: [Concentrate, Stop concentrating]
  also: [concentrating]
  about: Keeps one effect going. Damage calls for a save, and failing it or falling ends the effect.
gm:
  name: GM panel
  obvious: true
  buttons: [GM, Players' map, Room key, Log, Spawn, Condition, Door, Reveal, Narrate, Handout, Check]
  about: The game master's private tools, which only a GM can open.
explain: {name: "? button", buttons: ["?"], about: "Says what is asked of you, and what the words and signs on a card mean.", obvious: true}
colours:
  name: button colours
  also: [green, red, blue, grey, colors]
  about: Blue exits are unexplored, green is what a careful party would do now, and red is a fight or an emergency.
