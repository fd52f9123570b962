set encoding utf8
set terminal pngcairo size 680,398 noenhanced font "DejaVu Sans,10"
$text << END
1 " "
2 "Time against blanks"
3 "blanks"
4 "20"
5 "30"
6 "40"
7 "45"
8 "50"
9 "55"
10 "58"
11 "62"
12 "100 \302\265s"
13 "1 ms"
14 "10 ms"
15 "100 ms"
16 "1 s"
17 "10 s"
18 "measured"
END
array text[18]
stats $text using (text[int($1)] = strcol(2), 0) nooutput
$data0 << END
20 0.001248324
30 0.001026575
40 0.00101973
45 0.001088607
50 0.001167389
55 0.004042912
58 0.02234563
60 0.156723449
62 0.251979653
64 6.46684792
END
$data1 << END
20 0.001248324 0.001132978 0.001330896
30 0.001026575 0.000919081 0.002008524
40 0.00101973 0.00097575 0.001411411
45 0.001088607 0.000939096 0.001236672
50 0.001167389 0.001152667 0.001222585
55 0.004042912 0.003706689 0.004425178
58 0.02234563 0.021498706 0.030584885
60 0.156723449 0.152273842 0.16909523
62 0.251979653 0.249290812 0.263289176
64 6.46684792 6.36806953 7.47641426
END
set border 3 linecolor "#7b8794"
set tics nomirror out scale 0.5,0 textcolor "#1f2933"
set style line 99 linecolor "#e1e5ea"
set style fill solid noborder
set label text[2] at screen 0,1 offset 1,-1 font ",12"
set tmargin 3
set rmargin 4
set grid linestyle 99
set key below vertical Left reverse left maxcolumns 1 samplen 3
set xrange [17.8:66.2]
set xlabel text[3]
set xtics (text[4] 20, text[5] 30, text[6] 40, text[7] 45, text[8] 50, text[9] 55, text[10] 58, text[11] 62)
set yrange [0.0001:10]
set logscale y
set ytics (text[12] 0.0001, text[13] 0.001, text[14] 0.01, text[15] 0.1, text[16] 1, text[17] 10)
plot $data0 using 1:2 with linespoints linewidth 2 pointtype 7 linecolor "#3572b0" title text[18], \
  $data1 using 1:2:3:4 with yerrorbars pointtype 0 linecolor "#3572b0" notitle
