"""What the planner gives for each thing that it counts. Higher scores are better.

A card's twin has its rank and colour, and its parents are the two that it can be stacked on. The
talon is the stock and the waste, and a card there is in reach if draws alone bring it to the top.
"""

from typing import NamedTuple


class Features(NamedTuple):
    # The columns.
    buried: int  # a card under a column's run
    depth_squared: int  # for each column, so that the deepest are dug first
    under_king: int  # a card under a run that only an empty column can take
    covering_rank: int  # the rank of a card that lies on buried ones
    could_be_cleared: int  # a run with nothing under it, unless a king's
    # The talon.
    in_talon: int
    low_in_talon: int  # an ace to a five
    king_in_talon: int
    twin_in_talon: int  # a card whose twin is there too
    talon_rank: int
    # What can be played.
    empty_column: int  # once, if there is any
    this_pass_only: int  # a card in reach until the waste is turned over
    playable_off_beat: int  # a playable card that is drawn first of its three
    place_in_reach: int  # a card in reach that has a place on a column
    place_out_of_reach: int
    home_out_of_reach: int  # a card of the talon that could go home, if it came up
    unseen_goes_home: int  # an unseen card that could go home
    unseen_linked: int  # an unseen card with a place, given the help of cards in reach
    covering_linked: int  # the same, for a card that lies on buried ones
    unseen_displaced: int  # an unseen card whose twin has taken the only place
    talon_displaced: int
    parent_home: int  # a card of the talon, one of whose parents has gone home
    talon_stranded: int  # a card of the talon with no place, and no parent in the talon
    king_has_room: int  # a king, unseen or on buried cards, while a column is empty
    buried_stranded: int  # a card under a run that has no place, and no parent in the talon


class Weights(NamedTuple):
    at_turn: Features  # of the state in which a plan turns its card
    later: Features  # of the best state that is found beyond it
    step: int  # each step of the plan
    move: int  # each move of its line, draws included
    # These are of all the states found beyond it, taken together.
    turned_card_plays: int  # times the share of the unseen cards that one of them could play
    never_taken: int  # a card that is in the talon in all of them
    ever_home: int  # a card that is home in any
    freedom: int  # each doubling of their number


DRAW_ONE = Weights(
    at_turn=Features(
        buried=0,
        depth_squared=-64,
        under_king=79,
        covering_rank=4,
        could_be_cleared=147,
        in_talon=104,
        low_in_talon=50,
        king_in_talon=30,
        twin_in_talon=-60,
        talon_rank=0,
        empty_column=-83,
        this_pass_only=0,
        playable_off_beat=0,
        place_in_reach=-22,
        place_out_of_reach=0,
        home_out_of_reach=0,
        unseen_goes_home=-7,
        unseen_linked=171,
        covering_linked=63,
        unseen_displaced=-186,
        talon_displaced=-90,
        parent_home=-10,
        talon_stranded=-95,
        king_has_room=-181,
        buried_stranded=-20,
    ),
    later=Features(
        buried=-110,
        depth_squared=-78,
        under_king=146,
        covering_rank=0,
        could_be_cleared=173,
        in_talon=-10,
        low_in_talon=-6,
        king_in_talon=47,
        twin_in_talon=-51,
        talon_rank=5,
        empty_column=-16,
        this_pass_only=0,
        playable_off_beat=0,
        place_in_reach=-25,
        place_out_of_reach=0,
        home_out_of_reach=0,
        unseen_goes_home=94,
        unseen_linked=222,
        covering_linked=79,
        unseen_displaced=12,
        talon_displaced=-92,
        parent_home=28,
        talon_stranded=-11,
        king_has_room=-480,
        buried_stranded=-120,
    ),
    step=-49,
    move=-6,
    turned_card_plays=101,
    never_taken=51,
    ever_home=48,
    freedom=2,
)
DRAW_THREE = Weights(
    at_turn=Features(
        buried=0,
        depth_squared=-49,
        under_king=-3,
        covering_rank=-15,
        could_be_cleared=0,
        in_talon=0,
        low_in_talon=63,
        king_in_talon=34,
        twin_in_talon=-94,
        talon_rank=21,
        empty_column=-214,
        this_pass_only=-2,
        playable_off_beat=-62,
        place_in_reach=82,
        place_out_of_reach=71,
        home_out_of_reach=-41,
        unseen_goes_home=-71,
        unseen_linked=0,
        covering_linked=148,
        unseen_displaced=-193,
        talon_displaced=-147,
        parent_home=-77,
        talon_stranded=67,
        king_has_room=0,
        buried_stranded=0,
    ),
    later=Features(
        buried=-488,
        depth_squared=-90,
        under_king=181,
        covering_rank=28,
        could_be_cleared=0,
        in_talon=0,
        low_in_talon=99,
        king_in_talon=190,
        twin_in_talon=-28,
        talon_rank=-6,
        empty_column=-268,
        this_pass_only=172,
        playable_off_beat=61,
        place_in_reach=-112,
        place_out_of_reach=-131,
        home_out_of_reach=-116,
        unseen_goes_home=150,
        unseen_linked=0,
        covering_linked=328,
        unseen_displaced=-137,
        talon_displaced=-59,
        parent_home=-43,
        talon_stranded=-48,
        king_has_room=0,
        buried_stranded=0,
    ),
    step=-36,
    move=-40,
    turned_card_plays=976,
    never_taken=-56,
    ever_home=77,
    freedom=111,
)
