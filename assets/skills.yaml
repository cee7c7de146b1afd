athletics: {name: athletics, ability: strength, about: "Feats of strength."}
acrobatics: {name: acrobatics, ability: dexterity, about: "Edging past a known trap."}
thievery: {name: thievery, ability: dexterity, about: "Picking locks and disarming traps."}
medicine: {name: medicine, ability: wisdom, about: "Bringing round the dying."}
swim:
  name: swimming
  ability: constitution
  about: Only the trained enter deep water, and they wade faster too.
