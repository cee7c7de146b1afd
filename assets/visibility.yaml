# The four grades. A creature behind so many metres of murk has concealment, then good concealment,
# and then cannot be seen at all. `sight` is added to checks that need eyes.
"1": {name: reduced visibility, sight: -4, conceals: [9, 15, 21]}
"2": {name: very reduced visibility, sight: -8, conceals: [4.5, 7.5, 10.5]}
"3": {name: extremely reduced visibility, sight: -12, conceals: [1.5, 3, 3]}
"4": {name: no visibility, sight: -20, conceals: [1.5, 1.5, 1.5]}
