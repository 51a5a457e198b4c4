"""Choosing parts of places, and dividing places among those who work on them."""


def section(dice, place, shape):
    """A section of that shape, often strided or reversed, or `None` if the place is too small."""
    while len(place.axes) > len(shape):
        dimension = dice.randrange(len(place.axes))
        place = place.narrowed(dimension, dice.randrange(place.shape[dimension]))
    if len(place.axes) < len(shape) or any(a < b for a, b in zip(place.shape, shape, strict=True)):
        return None
    for dimension, (axis, count) in enumerate(zip(place.axes, shape, strict=True)):
        step = 2 if 2 * count - 1 <= axis.count and dice.chance(0.5) else 1
        part = axis.part(dice.randint(0, axis.count - (count - 1) * step - 1), count, step)
        place = place.narrowed(dimension, part.part(count - 1, count, -1) if dice.chance(0.15) else part)
    return place


def element(dice, place, indices=()):
    """One element. With `indices`, which one may depend on them."""
    while place.axes:
        count = place.shape[0]
        varies = indices and dice.chance(0.6)
        place = place.narrowed(
            0, f"modulo({dice.choice(indices)},{count})" if varies else dice.randrange(count)
        )
    return place


def intrinsic_part(dice, place, indices=()):
    while place.type.components:
        if place.axes and not (place.components() and dice.chance(0.3)):
            place = element(dice, place, indices)
        place = dice.choice(place.components())
    return place


def pieces(dice, place):
    """Disjoint parts of a place: its components, its halves, its rows, or its odd and even elements."""
    if not place.axes:
        return place.components() or [place]
    dimension = dice.randrange(len(place.axes))
    axis = place.axes[dimension]
    half, rest = axis.count // 2, axis.count - axis.count // 2
    if axis.count <= 3:
        return [place.narrowed(dimension, position) for position in range(axis.count)]
    if dice.chance(0.5):
        return [place.narrowed(dimension, part) for part in (axis.part(0, rest, 2), axis.part(1, half, 2))]
    return [place.narrowed(dimension, part) for part in (axis.part(0, half), axis.part(half, rest))]


def broken_up(dice, places, probability):
    return [p for place in places for p in (pieces(dice, place) if dice.chance(probability) else [place])]


def divide(dice, places, count):
    """That many disjoint groups, and a rest that all of them may read."""
    places = dice.shuffled(broken_up(dice, places, 0.2 if len(places) >= count else 1))
    groups = [[] for _ in range(count + 1)]
    for index, place in enumerate(places):
        groups[index if index < count else dice.randint(0, count)].append(place)
    return [tuple(group) for group in groups[:-1]], tuple(groups[-1])
