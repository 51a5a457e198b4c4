"""What the constructs that make threads and teams have in common."""

from tests.differential.fortran.generator import expressions

GUARDS = "atomic", "atomic", "atomic", "critical", "critical(NAME)"


def variables_of(scope):
    places = *scope.owns, *scope.reads, *scope.team, *(total.place for total in scope.sums)
    return frozenset(place.variable.name for place in places)


def add_team_hints(scope, construct):
    dice, leaves = scope.dice, construct.name.split()
    if "teams" in leaves:
        if dice.chance(0.7):
            construct.hint(f"num_teams({dice.randint(1, 4)})")
        if dice.chance(0.6):
            construct.hint(f"thread_limit({dice.choice((1, 2, 3, 5, 33 if scope.on_device else 4))})")
    if "parallel" in leaves:
        if dice.chance(0.7 if scope.on_device else 0.4):
            count = dice.choice((1, 2, 3, 4, 34 if scope.on_device else 5))
            varying = scope.indices and dice.chance(0.3)
            construct.hint(f"num_threads({f'1+modulo({scope.indices[-1]},3)' if varying else count})")
        if "loop" not in leaves and dice.chance(0.12):
            construct.hint(f"if(parallel: {expressions.condition(scope.but(owns=(), reads=()))})")
