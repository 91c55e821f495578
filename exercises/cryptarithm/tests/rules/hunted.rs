//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // A carry of 3 in a base above 10, and a total two letters longer than any addend.
    "S+S+SS+SSSS=KWKKA base 11",
    "QQQ+QT+QT+QTQ=QTTTT base 2",
    // The rules on 0 hold for the third and fourth addends too.
    "B+A+D+AA=C base 4",
    "A+A+A=A base 2",
    // The total begins with a carry of 3.
    "WWWWWWHW+WHWWHWWW+WWWWWWWW+WWWWWWW=FXHWWHWHJ base 8",
];
