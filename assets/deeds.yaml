# The words that players use for each thing that they try. Endings do not matter, so "search" also
# reads "searching". The longest phrase wins, and a `*` in one stands for up to four other words.

deeds:
  examine: >
    look, look at, look over, look closer, look closely, take a look, have a look, take a closer look, examine, inspect,
    study, peer, peek, stare, gaze, observe, watch, view, scrutinise, scrutinize, check out, size up, count, appraise,
    identify, recognise, recognize, analyse, analyze, investigate, check, shine, glance, assess, measure,
    work out, figure out, tell if, tell what, tell whether, tell how, see if, see what, see whether, squint, survey, compare
  read: read, decipher, translate, leaf, flip through, skim, browse, page through, consult
  handle: >
    touch, feel, poke, prod, tap, knock on, rap, rub, wipe, brush, dust, scrape, sniff, smell, taste, lick, lift, move,
    shake, rattle, stir, dip, sweep, nudge, pat down, try on, put on, wear, unroll, unfold, flip, turn over, test,
    run * along, run * over, press on, pull back, pull aside, push aside, sift, fill, refill, wash, splash, sit on, sit in,
    lie on, lie in, lie down in, lie down on, get in, get into, slide, drag, swirl, fiddle, jiggle, wiggle, hold up, hold * up, turn * over, knock, bang, thump, reach, scratch, squeeze, weigh, stand on, step on
  search: >
    search, look for, look around, look round, look under, look behind, look inside, look in, look through, look beneath,
    check for, check under, check behind, check inside, check * for, rummage, ransack, hunt, comb, scour, frisk, go through,
    dig through, root, feel for, feel around, feel along, find, scan, probe, explore, poke around, track, rifle
  take: >
    take, make off with, dart in, grab, loot, collect, gather, pick up, snatch, help myself, keep it, keep some, scrape * off, pull * off, pull * out, take * off the, pry out,
    pry off, scoop, fish out, retrieve, get, bag, empty, pluck, harvest
  steal: steal, pocket, swipe, nick, nab, pinch, pickpocket, pick * pocket, pilfer, filch, palm
  tie: tie, fasten, lash, secure, anchor, knot, attach, loop, string
  use: >
    use, pull, push, press, turn, twist, wind, ring, yank, tug, activate, operate, work, crank, uncork, sign, drink, pour,
    flick, trigger, set off, spin, try
  open: open, unlatch, unbar, try the door, try the handle, ease * open, crack * open, push * open, pull * open
  close: close, shut, slam
  force: force, shoulder, put * shoulder, put * weight, budge, smash * open, bash * open, break * open, pry, prise, prize open, lever, wrench, heave, ram, barge, crowbar, yank * open, thaw
  kick: kick, boot a, boot the, boot him, boot her, boot them, boot it, punt, kick down, kick in, kick open, break down, bust, batter
  pick: pick, lockpick, pick the lock, pick * lock, jimmy
  unlock: unlock, try the key, try * key, use * key
  wedge: wedge, spike, jam, nail, hammer * into, hammer in, drive * into, prop
  listen: listen, make out, eavesdrop, hear, overhear, ear to, ear against
  disarm: disarm, disable, defuse, deactivate, cut the wire, snip, dismantle, switch off, turn off
  go: >
    go, walk, head, enter, proceed, continue, follow, return, descend, ascend, step, move on, move to, move towards, leave,
    approach, advance, cross, wade, travel, exit, take the stairs, go back, press on ahead, lead, carry on, crawl, edge
  swim: swim, dive, paddle
  jump: jump, leap, vault, hop, spring over, swing across
  climb: climb, clamber, scale, scramble, shin up, hoist, boost, get on top, get up on, jump on, jump onto, hop on, leap onto, stand on top
  rest: rest, short rest, wake me, wake us, breather, catch my breath, catch our breath, take a break, take a rest, take five, sit down, recover
  sleep: sleep, long rest, camp, make camp, nap, take a nap, bed down, lie down, turn in
  town: go to town, back to town, return to town, go home, head home, go shopping
  heal: heal, cure, bandage, tend, patch up, stabilise, stabilize, revive, first aid, treat, mend, bind
  cast: cast, summon, teleport, enchant, conjure, invoke, channel, zap, blast
  light: light, relight, kindle, stoke, feed the fire, light up
  douse: put out, douse, snuff, extinguish, blow out, smother, put * out
  break: break, smash, chop, cut, hack, shatter, destroy, clear, hammer, crack, chip, saw through, rip, tear, sever, snap
  dig: dig, tunnel, mine, excavate
  hire: hire, recruit

  attack: >
    attack, hit, kill, stab, shoot, strike, fight, charge, punch, slash, ambush, swing, slay, smite, club, bash, cleave, fire at,
    fire an arrow, loose, backstab, slit, murder, lunge, thrust, whack, bonk, skewer, snipe, finish off, finish * off, stomp,
    headbutt, elbow, knee, bite, slap, smack, wallop, clobber, brain, hack at, chop at, run * through, engage, take down, rush, sneak attack, pounce, behead, go for, aim, knock out, knock * out, cut * throat, mace, stamp
  grapple: grapple, wrestle, tackle, pin, restrain, seize, hold down, hold * down, tie up, tie * up, choke, lasso, entangle
  shove: shove, push * down, push him, push her, push them, push back, push * back, push * into, push * off, push * over the, drive back, drive * back, kick * into, kick * off, knock * into, knock * off, shield bash
  trip: trip, clothesline, sweep * legs, knock down, knock * down, knock * prone
  guard: defend, guard, dodge, block, parry, brace, protect, shield, hold the line, hold my ground, stand firm, stand guard, raise * shield, cover * retreat, hold the door, stand between, stand in front, stay in front, get in front, get between, keep * shield, ready
  retreat: back away, back off, back up, step back, fall back, keep my distance, keep away, disengage, withdraw, get away, move away, get clear, get out of the way, stay back, back out
  flee: flee, run, run away, escape, retreat, leg it, bolt, get out of here
  cover: take cover, duck, duck behind, get behind, dive behind, crouch behind, shelter

  talk: >
    talk, speak, greet, hail, parley, negotiate, bargain, chat, address, introduce, say, tell, call out, call to, shout to,
    explain, reason, say hello, say hi, hello, apologise, apologize, compliment, flatter, praise, whisper, sympathise,
    sympathize, befriend, make friends, make peace, mean no harm, come in peace, wake, truce
  ask: ask, question, interrogate, enquire, inquire, request, persuade, convince, beg, plead, haggle, find out, quiz, urge
  promise: promise, swear, vow, pledge, offer to, give my word, give our word, agree to, volunteer, offer * help, make a deal, strike a deal, support
  threaten: threaten, intimidate, menace, bully, demand, warn, order, or else, blackmail, surrender, yield, give up, drop your, drop their
  lie: lie, bluff, look busy, blend in with, act natural, pretend, claim, trick, deceive, fool, con, pose as, impersonate, disguise, fib, make up, act like, act as
  pay: pay, bribe, offer, give, donate, hand over, gift, tip him, tip her, tip them, feed, share, trade, contribute, chip in

  distract: >
    distract, distraction, turn round, turn around, look away, look the other way, come for me, coward, concentrate, call * names, your mother, your mum, wind * up, over * eyes, over * head, in * eyes, in * face, divert, diversion, lure, decoy, taunt, bait, draw * away, draw * attention, get * attention,
    look behind you, play dead, feint, throw * in * eye, throw * in * face, yell at, shout at, insult, mock, goad, provoke, make a noise, make noise, blind, dazzle, lead * away
  frighten: frighten, scare, terrify, spook, startle, roar, scream at, growl, snarl, shoo, drive off, drive * off, drive * away, ward off, fend off, chase off, chase * off, chase * away, brandish, keep * back, keep * at bay, wave * torch, turn undead, holy symbol, banish, repel
  calm: calm, hold * hand out, hold out * hand, good boy, good dog, back down, stand down, call a truce, surrender to, we surrender, i surrender, we give up, soothe, pacify, placate, tame, reassure, appease, quiet * down, put * to rest, lull, comfort, coax, win * over
  hide: hide, sneak, creep, tiptoe, slip past, slip by, sneak past, sneak by, skulk, lurk, stealth, keep to the shadows, stay hidden, stay out of sight, blend in, slink, keep still, stay still, press * against the wall, flatten, creep
  throw: throw, flick a, flick some, toss, hurl, lob, chuck, fling, pelt, roll * along, roll * down, drop, skip a, sling
  tip: >
    tip, tip over, topple, overturn, upend, knock over, push over, pull down, kick over, flip over, knock * over, push * over,
    tip * over, kick * over, pull * down, shove * over, flip * over, bring down, bring * down, flip the table, collapse,
    push * onto, shove * onto, roll * at, slide * at, send * sliding, send * crashing
  ignite: ignite, burn, set fire, set alight, set ablaze, set * on fire, set * alight, set * ablaze, light * on fire, torch the, torch them, torch it, torch to, singe, scorch, melt
  barricade: barricade, block * door, block * doorway, block off, block up, bar the, brace * door, pile, stack, blockade, drag * against, push * against, shove * against, drag * in front, push * in front

  # Play-acting, which is simply told as done.
  act: >
    bow, curtsy, wave, salute, nod, smile, grin, laugh, chuckle, giggle, sigh, groan, grumble, mutter, curse, swear at, shrug,
    frown, scowl, glare, wink, yawn, stretch, shiver, shudder, sneeze, cough, spit, cry, weep, sob, mourn, pray, bless, kneel,
    meditate, sing, hum, whistle, dance, clap, cheer, hug, kiss, pat, pet, stroke, high five, shake hands, thank, toast,
    sharpen, polish, clean, oil my, adjust, tighten, straighten, comb my, eat, munch, nibble, chew, snack, sip, smoke, sit, lean,
    stand, wait, pause, think, ponder, wonder, remember, recall, write, draw, sketch, note, scribble, carve, chalk, mark, doodle,
    map, flex, pose, strike a pose, juggle, joke, tell a joke, tell a story, recite, chant, shout, yell, scream, call, point,
    blow, warm, dry, wring, wrap, huddle, tidy, arrange, place, lay, leave a, hang, build, make a wish, pay * respects,
    say a prayer, say a few words, take off, doff, tip my hat, take a deep breath, take a bow, take a swig, take a sip, take a moment,
    breathe, hold my breath, hold my nose, cover my, crack my, sheathe, lower my, put away, put * away, holster, raise my hands, hands up,
    dab, smear, paint, spread, sprinkle, scatter, drape, plant, set down, put down, put on my, raise a, mimic, mime, imitate, howl, bark,
    whisper a, respect, honour, honor, tuck, cuddle, roll my, gesture, beckon, signal, tell myself, sign of, plug, stuff,
    clear * throat, sculpt, stick * on, admire, complain, gag, pace, fidget, keep watch, keep an eye, stay, keep, hold, unsheathe, cross myself, close my eyes, copy

# These count for half beside any other, as in "I walk over and read it" or "I grab a stool and throw it".
light: [go, take, use, act, handle]
# One of these after "to" or "so" is the point of the attempt, as in "I throw a coin to distract them".
aims: [calm, distract, frighten, barricade, hide, search, tip, ignite, wedge, break, force, disarm, heal, climb, listen, read, trip]
# What follows one of these is what is said, and not what is done.
speech: [talk, ask, promise, threaten, lie]

# Words for whatever is of that sort.
nouns:
  creatures: them they him her it monster creature enemy foe thing those these fella fellow lad em guy one leader boss nearest closest biggest guard sentry everyone
  door: door gate doorway lock handle keyhole portcullis hinge bolt entrance
  trap: trap wire tripwire mechanism plate snare pit
  secret: trap secret hidden door compartment passage clue anything something room area place around lever switch
  loot: loot treasure gold coin money valuable everything stuff body corpse
  stairs: stair staircase step ladder downstairs upstairs lift
  surroundings: wall floor ceiling roof ground corner room dust shadow air stone flagstone pillar column passage corridor rock cave
  self: me myself self my
  friends: friend ally companion party everyone us fighter thief cleric mage rogue wizard
  sounds: chanting chant voice sound noise whisper singing snarl groan hum
  fire: torch flame fire burning lantern
  food: food ration meat bread sausage ham cheese jerky scrap morsel crumb biscuit

# Other words for a terrain.
terrains:
  shelves: shelf bookcase bookshelf cupboard rack
  table: desk counter bench drawer
  bed: bunk cot mattress pillow blanket
  workbench: bench vice
  stool: chair seat
  statue: figure sculpture effigy
  worn_statue: figure sculpture
  sarcophagus: coffin tomb lid casket sarcophagi
  brazier: coals kettle
  candlestick: candle
  wall_torch: sconce bracket
  tapestry: curtain hanging drape
  gravestone: headstone tombstone
  faint_rune: sign symbol circle glyph
  glowing_fungus: mushroom
  brown_mould: fur
  green_slime: rope
  old_web: cobweb
  fountain: basin water
  chest: box trunk
  chasm: drop gap edge pit crevasse
  lava: molten trough

# Other words for a creature with this word in its name.
creatures:
  hound: dog pup mutt
  wolf: dog pup
  skeleton: skelly skellie undead bones
  zombie: undead corpse
  ghoul: undead
  spore: mushroom fungus shroom
  goblin: gob gobbo
  kobold: lizard
  rat: rodent vermin
  centipede: bug insect
  beetle: bug insect
  spider: bug
  cultist: priest
  wizard: mage caster
  archer: bowman
  bandit: robber thug

# These say nothing about what is meant.
filler: >
  a an the and or but then to of in on at by for from with into onto over under up down out off about as if so than that this these
  those there here is are was were be been being am do does did have has had can could will would shall should may might must i we
  you he she it they me us him her them my our your his its their what which who where when why how any some all each every
  other another very really just quite too also still not no try want like going gonna wanna let lets please carefully slowly quickly
  quietly gently closely closer more most much many bit little while before after again now first next one two three something anything
  nothing somebody someone anyone anybody nobody see make sure way back through along around round behind near beside across past
  mean maybe cant dont wont im ive its against without because get got put kind sort whether only even ever never always long good own same such
