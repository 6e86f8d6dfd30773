"""Aggregates that take more than one of Spark's. `over` is empty, or makes each of them a window function."""

from __future__ import annotations

from spark.functions.number import smallest_units

# A float is added in three parts: its multiples of 2**9, its multiples of 2**-18, and the rest.
COARSE, FINE = 9, -18


def part_sums(number: str, over: str, *, may_be_exact: bool = False) -> tuple[str, str, str]:
    """The parts have so few digits each that their sums are not rounded, and so do not depend on the order of rows."""

    def multiple(power: int) -> str:
        # Beside this, a float has no room for smaller digits. As a whole number it leaves other types as they are.
        large = f"{3 * 2 ** (51 + power)}L"
        shift = f"if(typeof({number}) = 'double', {large}, 0L)" if may_be_exact else large
        return f"({number} + {shift} - {shift})"

    coarse, fine = multiple(COARSE), multiple(FINE)
    return f"try_sum({coarse}){over}", f"sum({fine} - {coarse}){over}", f"sum({number} - {fine}){over}"


def float_sum(number: str, over: str, *, may_be_exact: bool = False) -> str:
    """Rounded once: the two parts that fit into one float are added first."""
    high, middle, low = part_sums(number, over, may_be_exact=may_be_exact)
    # With a plus, Spark would take the two orders for the same sum.
    return f"if(abs(double({high})) < {2 ** (52 + FINE)}D, {high} + {middle} + {low}, {high} - (-{middle} - {low}))"


def float_mean(number: str, over: str) -> str:
    """Only the remainder is rounded before the end, so that the mean of equal values is that value."""
    high, middle, low = part_sums(number, over)
    most, count = f"({high} + {middle})", f"count({number}){over}"
    rest = f"try_mod({most}, {count} * {2.0**FINE}D)"
    return f"nanvl(try_divide({most} - {rest}, {count}) + try_divide({rest} + {low}, {count}), {high})"


def exact_mean(whole: str, count: str, places: int) -> str:
    """Of whole numbers or decimals. Where the count divides the total, the mean is the float of that very decimal."""
    units = smallest_units(whole, places) if places else f"CAST({whole} AS DECIMAL(38, 0))"
    even = f"if(try_mod({units}, {count}) = 0, double(try_divide({units}, {count})) / 1e{places}D, NULL)"
    return f"coalesce({even}, try_divide(double({units}), {count} * 1e{places}D))"


def number_mean(number: str, places: int, over: str) -> str:
    """Of a number that may turn out to be a float."""
    total = f"try_sum({number}){over}"
    exact = exact_mean(total, f"count({number}){over}", places)
    return f"coalesce(if(typeof({total}) = 'double', NULL, {exact}), {float_mean(f'double({number})', over)})"


def distinct_count(value: str, over: str) -> str:
    """A window has no DISTINCT. There, the ranks from the two ends come to one more than the number of values."""
    if not over:
        return f"count(DISTINCT {value})"
    up, down = (f"dense_rank(){over.removesuffix(')')} ORDER BY {value} {way})" for way in ("ASC", "DESC"))
    return f"({up} + {down} - if(bool_or({value} IS NULL){over}, 2L, 1L))"


def listed_in_order(value: str, place: str, over: str) -> str:
    pairs = f"collect_list(if({value} IS NULL, NULL, named_struct('place', {place}, 'value', {value}))){over}"
    return f"sort_array({pairs}).value"


def interpolated(number: str, share: float, over: str) -> str:
    """`percentile` weighs the two neighbours, and misses the last digit. A window would copy a list to every row."""
    if over:
        return f"percentile({number}, {share}D){over}"
    place = f"((size(sorted) - 1) * {share}D)"
    low, high = (f"get(sorted, int({function}({place})))" for function in ("floor", "ceil"))
    between = f"if({low} = {high}, {low}, {low} + ({high} - {low}) * ({place} % 1D))"
    return f"transform(array(sort_array(collect_list({number}))), sorted -> {between})[0]"
