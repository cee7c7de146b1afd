# The mind of a sentient item, which helps whoever holds it.
watchful: {name: watchful, grants: {find_trap: 1}}
prying: {name: prying, grants: {find_secret: 1}}
gossiping: {name: gossiping, grants: {listen: 2}}
stubborn: {name: stubborn, grants: {will: 3}}
