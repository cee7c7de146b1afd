"""What happens in a game. Events hold facts and names; the bot has the sentences."""

from engine.model.events.areas import *
from engine.model.events.bodies import *
from engine.model.events.environs import *
from engine.model.events.exploring import *
from engine.model.events.fights import *
from engine.model.events.gm import *
from engine.model.events.pace import *
from engine.model.events.record import *
from engine.model.events.rolls import *
from engine.model.events.story import *
from engine.model.events.table import *
from engine.model.events.talk import *
from engine.model.events.things import *
from engine.model.events.transfers import *
from engine.model.events.traps import *
from engine.model.events.wilds import *
