set encoding utf8
set terminal pngcairo size 720,358 noenhanced font "DejaVu Sans,10"
$text << END
1 " "
2 "Time for a puzzle (logarithmic scale\073 shorter is faster)"
3 "100 ns"
4 "1 \302\265s"
5 "10 \302\265s"
6 "100 \302\265s"
7 "1 ms"
8 "10 ms"
9 "100 ms"
10 "1 s"
11 "10 s"
12 "7.58 s"
13 "brute"
14 "2.07 s"
15 "803 ms"
16 "bitmask"
17 "206 ms"
18 "15.7 \302\265s"
19 "ordered"
20 "28.5 \302\265s"
21 "51.2 \302\265s"
22 "simd"
23 "435 ns"
24 "the hard sample alone"
25 "a puzzle in a batch"
END
array text[25]
stats $text using (text[int($1)] = strcol(2), 0) nooutput
$data0 << END
7.58384473 0
0.802975739 2.5
1.56795085e-05 5
5.12284538e-05 7.5
END
$data1 << END
2.06644469 1
0.205574372 3.5
2.84534681e-05 6
4.35221275e-07 8.5
END
set border 3 linecolor "#7b8794"
set tics nomirror out scale 0.5,0 textcolor "#1f2933"
set style line 99 linecolor "#e1e5ea"
set style fill solid noborder
set label text[2] at screen 0,1 offset 1,-1 font ",12"
set lmargin at screen 0.1111
set rmargin at screen 0.8611
set tmargin at screen 0.7768
set bmargin at screen 0.1004
set yrange [9.3:-0.8]
unset ytics
set grid xtics linestyle 99
set key at graph 0, screen 0.9051 left top Left reverse samplen 1
set xrange [1e-07:10]
set logscale x
set xtics (text[3] 1e-07, text[4] 1e-06, text[5] 1e-05, text[6] 0.0001, text[7] 0.001, text[8] 0.01, text[9] 0.1, text[10] 1, text[11] 10)
set label text[12] at 7.58384473,0.0 offset 0.7,0 front
set label text[13] at graph 0, first 0.0 right offset -1,0
set label text[14] at 2.06644469,1.0 offset 0.7,0 front
set label text[15] at 0.802975739,2.5 offset 0.7,0 front
set label text[16] at graph 0, first 2.5 right offset -1,0
set label text[17] at 0.205574372,3.5 offset 0.7,0 front
set label text[18] at 1.56795085e-05,5.0 offset 0.7,0 front
set label text[19] at graph 0, first 5.0 right offset -1,0
set label text[20] at 2.84534681e-05,6.0 offset 0.7,0 front
set label text[21] at 5.12284538e-05,7.5 offset 0.7,0 front
set label text[22] at graph 0, first 7.5 right offset -1,0
set label text[23] at 4.35221275e-07,8.5 offset 0.7,0 front
plot $data0 using 1:2:(1e-07):1:($2-0.42):($2+0.42) with boxxyerror linecolor "#3572b0" title text[24], \
  $data1 using 1:2:(1e-07):1:($2-0.42):($2+0.42) with boxxyerror linecolor "#e8833a" title text[25]
