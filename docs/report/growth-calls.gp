set encoding utf8
set terminal pngcairo size 680,452 noenhanced font "DejaVu Sans,10"
$text << END
1 " "
2 "Calls against blanks"
3 "blanks"
4 "20"
5 "30"
6 "40"
7 "45"
8 "50"
9 "55"
10 "58"
11 "62"
12 "10"
13 "100"
14 "1k"
15 "10k"
16 "100k"
17 "1M"
18 "10M"
19 "100M"
20 "1G"
21 "checkRow"
22 "placeNum"
23 "checkColumn"
24 "checkSquare"
END
array text[24]
stats $text using (text[int($1)] = strcol(2), 0) nooutput
$data0 << END
20 128
30 188
40 495
45 905
50 27672
55 282947
58 2185850
60 13632268
62 26254843
64 622577597
END
$data1 << END
20 97
30 101
40 174
45 281
50 8090
55 72661
58 543583
60 3433114
62 6657446
64 157353814
END
$data2 << END
20 42
30 60
40 166
45 310
50 8850
55 102706
58 843138
60 5228973
62 10014352
64 223365661
END
$data3 << END
20 28
30 39
40 90
45 167
50 4235
55 44133
58 362330
60 2216875
62 4350889
64 100608583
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
set yrange [10:1e+09]
set logscale y
set ytics (text[12] 10, text[13] 100, text[14] 1000, text[15] 10000, text[16] 100000, text[17] 1000000, text[18] 10000000, text[19] 100000000, text[20] 1e+09)
plot $data0 using 1:2 with linespoints linewidth 2 pointtype 7 linecolor "#3572b0" title text[21], \
  $data1 using 1:2 with linespoints linewidth 2 pointtype 5 linecolor "#e8833a" title text[22], \
  $data2 using 1:2 with linespoints linewidth 2 pointtype 9 linecolor "#3f9c6d" title text[23], \
  $data3 using 1:2 with linespoints linewidth 2 pointtype 13 linecolor "#8e63b5" title text[24]
