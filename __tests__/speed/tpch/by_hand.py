"""The queries in hand-written Polars, which checks nothing and keeps no row order: by_hand.py QUERY."""

import sys
from datetime import date
from decimal import Decimal

import polars as pl

c = pl.col


def scan(table: str) -> pl.LazyFrame:
    return pl.scan_parquet(f"{table}.parquet")


def times(left: pl.Expr, right: pl.Expr, places: int = 4) -> pl.Expr:
    """Polars rounds a product of decimals to the larger scale, so an exact one needs the places first."""
    return left.cast(pl.Decimal(38, places)) * right


def during(day: pl.Expr, start: date, end: date) -> pl.Expr:
    return day.is_between(start, end, closed="left")


REVENUE = times(c.l_extendedprice, 1 - c.l_discount)


def q01() -> pl.LazyFrame:
    return (
        scan("lineitem")
        .filter(c.l_shipdate <= date(1998, 9, 2))
        .group_by("l_returnflag", "l_linestatus")
        .agg(
            sum_qty=c.l_quantity.sum(),
            sum_base_price=c.l_extendedprice.sum(),
            sum_disc_price=REVENUE.sum(),
            sum_charge=times(REVENUE, 1 + c.l_tax, 6).sum(),
            avg_qty=c.l_quantity.mean(),
            avg_price=c.l_extendedprice.mean(),
            avg_disc=c.l_discount.mean(),
            count_order=pl.len(),
        )
        .sort("l_returnflag", "l_linestatus")
    )


def q03() -> pl.LazyFrame:
    builders = scan("customer").filter(c.c_mktsegment == "BUILDING")
    orders = scan("orders").filter(c.o_orderdate < date(1995, 3, 15))
    return (
        scan("lineitem")
        .filter(c.l_shipdate > date(1995, 3, 15))
        .join(
            orders.join(builders, left_on="o_custkey", right_on="c_custkey"),
            left_on="l_orderkey",
            right_on="o_orderkey",
        )
        .group_by("l_orderkey", "o_orderdate", "o_shippriority")
        .agg(revenue=REVENUE.sum())
        .sort("revenue", "o_orderdate", descending=[True, False])
        .head(10)
    )


def q04() -> pl.LazyFrame:
    late = scan("lineitem").filter(c.l_commitdate < c.l_receiptdate)
    return (
        scan("orders")
        .filter(during(c.o_orderdate, date(1993, 7, 1), date(1993, 10, 1)))
        .join(late, left_on="o_orderkey", right_on="l_orderkey", how="semi")
        .group_by("o_orderpriority")
        .agg(order_count=pl.len())
        .sort("o_orderpriority")
    )


def q05() -> pl.LazyFrame:
    nations = scan("nation").join(
        scan("region").filter(c.r_name == "ASIA"), left_on="n_regionkey", right_on="r_regionkey"
    )
    customers = scan("customer").join(nations, left_on="c_nationkey", right_on="n_nationkey")
    orders = scan("orders").filter(during(c.o_orderdate, date(1994, 1, 1), date(1995, 1, 1)))
    return (
        scan("lineitem")
        .join(
            orders.join(customers, left_on="o_custkey", right_on="c_custkey"),
            left_on="l_orderkey",
            right_on="o_orderkey",
        )
        .join(scan("supplier"), left_on=["l_suppkey", "c_nationkey"], right_on=["s_suppkey", "s_nationkey"])
        .group_by("n_name")
        .agg(revenue=REVENUE.sum())
        .sort("revenue", descending=True)
    )


def q06() -> pl.LazyFrame:
    return (
        scan("lineitem")
        .filter(
            during(c.l_shipdate, date(1994, 1, 1), date(1995, 1, 1)),
            c.l_discount.is_between(Decimal("0.05"), Decimal("0.07")),
            c.l_quantity < 24,
        )
        .select(revenue=times(c.l_extendedprice, c.l_discount).sum())
    )


def q09() -> pl.LazyFrame:
    green = scan("part").filter(c.p_name.str.contains("green", literal=True))
    suppliers = scan("supplier").join(scan("nation"), left_on="s_nationkey", right_on="n_nationkey")
    offers = (
        scan("partsupp")
        .join(green, left_on="ps_partkey", right_on="p_partkey")
        .join(suppliers, left_on="ps_suppkey", right_on="s_suppkey")
    )
    items = scan("lineitem").join(offers, left_on=["l_partkey", "l_suppkey"], right_on=["ps_partkey", "ps_suppkey"])
    return (
        scan("orders")
        .join(items, left_on="o_orderkey", right_on="l_orderkey")
        .group_by("n_name", o_year=c.o_orderdate.dt.year())
        .agg(sum_profit=(REVENUE - times(c.ps_supplycost, c.l_quantity)).sum())
        .sort("n_name", "o_year", descending=[False, True])
    )


def q10() -> pl.LazyFrame:
    orders = scan("orders").filter(during(c.o_orderdate, date(1993, 10, 1), date(1994, 1, 1)))
    lost = (
        scan("lineitem")
        .filter(c.l_returnflag == "R")
        .join(orders, left_on="l_orderkey", right_on="o_orderkey")
        .group_by("o_custkey")
        .agg(revenue=REVENUE.sum())
    )
    return (
        scan("customer")
        .join(lost, left_on="c_custkey", right_on="o_custkey")
        .join(scan("nation"), left_on="c_nationkey", right_on="n_nationkey")
        .sort("revenue", descending=True)
        .head(20)
        .select("c_custkey", "c_name", "revenue", "c_acctbal", "n_name", "c_address", "c_phone", "c_comment")
    )


def q12() -> pl.LazyFrame:
    late = scan("lineitem").filter(
        c.l_shipmode.is_in(["MAIL", "SHIP"]),
        c.l_shipdate < c.l_commitdate,
        c.l_commitdate < c.l_receiptdate,
        during(c.l_receiptdate, date(1994, 1, 1), date(1995, 1, 1)),
    )
    is_urgent = c.o_orderpriority.is_in(["1-URGENT", "2-HIGH"])
    return (
        scan("orders")
        .join(late, left_on="o_orderkey", right_on="l_orderkey")
        .group_by("l_shipmode")
        .agg(high_line_count=is_urgent.sum(), low_line_count=(~is_urgent).sum())
        .sort("l_shipmode")
    )


def q13() -> pl.LazyFrame:
    ordinary = scan("orders").filter(~c.o_comment.str.contains("special.*requests"))
    return (
        scan("customer")
        .join(ordinary, left_on="c_custkey", right_on="o_custkey", how="left")
        .group_by("c_custkey")
        .agg(c_count=c.o_orderkey.count())
        .group_by("c_count")
        .agg(custdist=pl.len())
        .sort("custdist", "c_count", descending=True)
    )


def q14() -> pl.LazyFrame:
    items = scan("lineitem").filter(during(c.l_shipdate, date(1995, 9, 1), date(1995, 10, 1)))
    promoted = c.revenue.filter(c.p_type.str.starts_with("PROMO"))
    return (
        scan("part")
        .join(items, left_on="p_partkey", right_on="l_partkey")
        .with_columns(revenue=REVENUE)
        .select(promo_revenue=100 * promoted.sum().cast(pl.Float64) / c.revenue.sum().cast(pl.Float64))
    )


def q15() -> pl.LazyFrame:
    best = (
        scan("lineitem")
        .filter(during(c.l_shipdate, date(1996, 1, 1), date(1996, 4, 1)))
        .group_by("l_suppkey")
        .agg(total_revenue=REVENUE.sum())
        .filter(c.total_revenue == c.total_revenue.max())
    )
    return (
        scan("supplier")
        .join(best, left_on="s_suppkey", right_on="l_suppkey")
        .select("s_suppkey", "s_name", "s_address", "s_phone", "total_revenue")
        .sort("s_suppkey")
    )


def q16() -> pl.LazyFrame:
    wanted = scan("part").filter(
        c.p_brand != "Brand#45",
        ~c.p_type.str.starts_with("MEDIUM POLISHED"),
        c.p_size.is_in([3, 9, 14, 19, 23, 36, 45, 49]),
    )
    blamed = scan("supplier").filter(c.s_comment.str.contains("Customer.*Complaints"))
    return (
        scan("partsupp")
        .join(wanted, left_on="ps_partkey", right_on="p_partkey")
        .join(blamed, left_on="ps_suppkey", right_on="s_suppkey", how="anti")
        .group_by("p_brand", "p_type", "p_size")
        .agg(supplier_cnt=c.ps_suppkey.n_unique())
        .sort("supplier_cnt", "p_brand", "p_type", "p_size", descending=[True, False, False, False])
    )


def q17() -> pl.LazyFrame:
    boxed = scan("part").filter(c.p_brand == "Brand#23", c.p_container == "MED BOX")
    return (
        scan("lineitem")
        .join(boxed, left_on="l_partkey", right_on="p_partkey")
        .filter(c.l_quantity < 0.2 * c.l_quantity.mean().over("l_partkey"))
        .select(avg_yearly=c.l_extendedprice.sum().cast(pl.Float64) / 7)
    )


def q18() -> pl.LazyFrame:
    large = scan("lineitem").group_by("l_orderkey").agg(quantity=c.l_quantity.sum()).filter(c.quantity > 300)
    orders = scan("orders").join(large, left_on="o_orderkey", right_on="l_orderkey")
    return (
        scan("customer")
        .join(orders, left_on="c_custkey", right_on="o_custkey")
        .sort("o_totalprice", "o_orderdate", descending=[True, False])
        .head(100)
        .select("c_name", "c_custkey", "o_orderkey", "o_orderdate", "o_totalprice", "quantity")
    )


def q19() -> pl.LazyFrame:
    def kind(brand: str, containers: list[str], fewest: int, largest: int) -> pl.Expr:
        return (
            (c.p_brand == brand)
            & c.p_container.is_in(containers)
            & c.l_quantity.is_between(fewest, fewest + 10)
            & c.p_size.is_between(1, largest)
        )

    return (
        scan("lineitem")
        .filter(c.l_shipmode.is_in(["AIR", "AIR REG"]), c.l_shipinstruct == "DELIVER IN PERSON")
        .join(scan("part"), left_on="l_partkey", right_on="p_partkey")
        .filter(
            kind("Brand#12", ["SM CASE", "SM BOX", "SM PACK", "SM PKG"], 1, 5)
            | kind("Brand#23", ["MED BAG", "MED BOX", "MED PKG", "MED PACK"], 10, 10)
            | kind("Brand#34", ["LG CASE", "LG BOX", "LG PACK", "LG PKG"], 20, 15)
        )
        .select(revenue=REVENUE.sum())
    )


def q22() -> pl.LazyFrame:
    return (
        scan("customer")
        .with_columns(cntrycode=c.c_phone.str.head(2))
        .filter(c.cntrycode.is_in(["13", "17", "18", "23", "29", "30", "31"]), c.c_acctbal > 0)
        .filter(c.c_acctbal > c.c_acctbal.mean())
        .join(scan("orders"), left_on="c_custkey", right_on="o_custkey", how="anti")
        .group_by("cntrycode")
        .agg(numcust=pl.len(), totacctbal=c.c_acctbal.sum())
        .sort("cntrycode")
    )


globals()[sys.argv[1]]().sink_parquet("answer.parquet", engine="streaming")
