# What any creature can do with its action, under Tactics. The fields are in engine/rules/fifth/deeds.py.
# A grapple or a shove lets its target choose the better of two saves: see `or_save`.
grapple:
  {reach: 5, save: strength, or_save: dexterity, dc_by: strength, in_an_attack: true,
   does: {condition: grappled, escape: 0, grip: true}, about: "Pin it where it stands, while you stay beside it."}
shove:
  {reach: 5, save: strength, or_save: dexterity, dc_by: strength, in_an_attack: true,
   does: {push: 5}, about: "Drive it back a step: off a friend, or into something worse."}
trip:
  {reach: 5, save: strength, or_save: dexterity, dc_by: strength, in_an_attack: true,
   does: {condition: prone}, about: "Shove it to the floor, so that blows from beside it have advantage."}
help:
  {reach: 5, does: {condition: distracted, until: start of my turn}, about: "The next attack on it has advantage."}
dodge:
  {aim: self, does: {condition: defending, until: start of my turn}, about: "Attacks on you have disadvantage."}
disengage:
  {aim: self, does: {condition: disengaged, until: start of my turn}, about: "Move with no parting blows."}
dash: {aim: self, does: {move: 1}, about: "Your speed again."}
hide: {aim: self, does: {does: hide}, about: "Stealth against 15, from cover or darkness."}
break free: {aim: self, needs: grappled or restrained, does: {does: struggle}, about: "Athletics or acrobatics."}
put out the flames: {aim: self, needs: burning, does: [{cure: burning}, {condition: prone}], about: "Drop, and roll."}
