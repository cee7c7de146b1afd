"""What happens in a game. Events hold facts and names; the bot has the sentences."""

from engine.events.bodies import *
from engine.events.custody import *
from engine.events.environs import *
from engine.events.exploring import *
from engine.events.fights import *
from engine.events.gm import *
from engine.events.pace import *
from engine.events.record import *
from engine.events.table import *
from engine.events.things import *
from engine.events.traps import *
from engine.events.wilds import *
