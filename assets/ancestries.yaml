# `darkvision` is a range in metres.
human: {name: human}
elf: {name: elf, low_light: true}
dwarf: {name: dwarf, darkvision: 18}
halfling: {name: halfling, low_light: true}
