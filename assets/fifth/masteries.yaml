# What a weapon adds for whoever has mastered it. The fields are in engine/rules/fifth/deeds.py.
graze: {does: {damage: "{str}", when: missed, even_so: true, source: graze}}
push: {does: {push: 10, when: large or smaller}}
sap: {does: {condition: sapped, until: start of my turn}}
slow: {does: {condition: hobbled, until: start of my turn}}
topple: {then: {save: constitution, dc_by: strength, does: {condition: prone}}}
vex: {does: {condition: vexed, until: end of my turn}}
