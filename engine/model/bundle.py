"""Items and coins, wherever they are: in a pack or on the floor."""

from pydantic import Field

from engine.base.models import Mutable
from engine.catalog.goods import ItemKind, item_kinds
from engine.catalog.tables import coins, minds, rule

COINS_A_KG = 100
COPPER_A_GOLD = 100


class Item(Mutable):
    """One item, or a stack of identical ones."""

    kind: str
    count: int = 1
    title: str | None = None  # a key's or a valuable's own name
    worth: int | None = None  # gold, for a valuable
    charges: int | None = None
    mind: str | None = None
    worn: bool = False
    wear: int = 0  # damage that it has taken
    design: tuple[str, ...] = ()  # of a trap that was packed up in a dungeon

    @property
    def row(self) -> ItemKind:
        return item_kinds()[self.kind]

    @property
    def name(self) -> str:
        mind = f"{minds()[self.mind].name} " if self.mind else ""
        return self.title or mind + self.row.name

    @property
    def damaged(self) -> bool:
        return self.wear > 0 and self.wear >= rule("wear", "damaged")

    @property
    def trap(self) -> tuple[str, ...]:
        return self.design or self.row.trap

    @property
    def kg(self) -> float:
        return self.row.kg * self.count

    def some(self, count: int) -> "Item":
        return self.model_copy(update={"count": count, "worn": False})


class Bundle(Mutable):
    items: list[Item] = Field(default_factory=list)
    coins: dict[str, int] = Field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.items or self.coins)

    @property
    def kg(self) -> float:
        # Every step and check asks for this, so it does not go through each item's own property.
        kinds = item_kinds()
        goods = sum([kinds[item.kind].kg * item.count for item in self.items])
        return goods + sum(self.coins.values()) / COINS_A_KG

    @property
    def copper(self) -> int:
        return sum(coins()[coin].copper * count for coin, count in self.coins.items())

    @property
    def worth(self) -> int:
        """The gold that coins and valuables come to, which is what earns experience."""
        valuables = sum((item.worth or 0) * item.count for item in self.items)
        return self.copper // COPPER_A_GOLD + valuables

    def find(self, kind: str) -> Item | None:
        return next((item for item in self.items if item.kind == kind), None)

    def add(self, item: Item) -> None:
        alike = (held for held in self.items if held.kind == item.kind)
        twin = next((held for held in alike if held.some(1) == item.some(1)), None)
        # Gear and wands stay apart, because each is worn or runs down on its own.
        if twin and not (item.row.slot or item.charges):
            twin.count += item.count
        elif item.row.slot or item.charges:
            self.items += [item.some(1) for _ in range(item.count)]
        else:
            self.items.append(item.some(item.count))

    def remove(self, item: Item, count: int = 1) -> Item:
        item.count -= count
        self.items = [held for held in self.items if held.count > 0]
        return item.some(count)

    def wear(self, item: Item) -> None:
        """Put on one of these items, in place of whatever was in its slot."""
        for other in self.items:
            if other.row.slot == item.row.slot:
                other.worn = other is item

    def add_coins(self, coin: str, count: int) -> None:
        """Add coins of one kind. A negative count takes them out."""
        self.coins[coin] = self.coins.get(coin, 0) + count
        self.coins = {name: self.coins[name] for name in coins() if self.coins.get(name)}

    def merge(self, other: "Bundle") -> None:
        for item in other.items:
            self.add(item)
        for coin, count in other.coins.items():
            self.add_coins(coin, count)

    def set_money(self, copper: int) -> None:
        """Replace all coins with this sum, in the fewest of gold, silver and copper."""
        self.coins = {}
        for coin in ("gold", "silver", "copper"):
            count, copper = divmod(copper, coins()[coin].copper)
            self.add_coins(coin, count)


class Pile(Mutable):
    goods: Bundle = Field(default_factory=Bundle)
    unclaimed: int = 0  # the experience still to be had from it; dropped things give none
