set encoding utf8
set terminal pngcairo size 680,434 noenhanced font "DejaVu Sans,10"
$text << END
1 " "
2 "Speed-up"
3 "threads (cores: 2)"
4 "1"
5 "2"
6 "4"
7 "0\303\227"
8 "1\303\227"
9 "2\303\227"
10 "3\303\227"
11 "4\303\227"
12 "measured"
13 "ideal"
14 "Amdahl\047s law, 100\045 serial"
END
array text[14]
stats $text using (text[int($1)] = strcol(2), 0) nooutput
$data0 << END
1 1
2 0.935741458
4 0.855008171
END
$data1 << END
1 1 0.961593242 1.02809529
2 0.935741458 0.70313301 0.958962099
4 0.855008171 0.642977433 0.941223912
END
$data2 << END
1 1
4 4
END
$data3 << END
1 1
1.075 1
1.15 1
1.225 1
1.3 1
1.375 1
1.45 1
1.525 1
1.6 1
1.675 1
1.75 1
1.825 1
1.9 1
1.975 1
2.05 1
2.125 1
2.2 1
2.275 1
2.35 1
2.425 1
2.5 1
2.575 1
2.65 1
2.725 1
2.8 1
2.875 1
2.95 1
3.025 1
3.1 1
3.175 1
3.25 1
3.325 1
3.4 1
3.475 1
3.55 1
3.625 1
3.7 1
3.775 1
3.85 1
3.925 1
4 1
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
set xrange [0.85:4.15]
set xlabel text[3]
set xtics (text[4] 1, text[5] 2, text[6] 4)
set yrange [0:4]
set ytics (text[7] 0, text[8] 1, text[9] 2, text[10] 3, text[11] 4)
plot $data0 using 1:2 with linespoints linewidth 2 pointtype 7 linecolor "#3572b0" title text[12], \
  $data1 using 1:2:3:4 with yerrorbars pointtype 0 linecolor "#3572b0" notitle, \
  $data2 using 1:2 with lines linewidth 1.5 dashtype 2 linecolor "#7b8794" title text[13], \
  $data3 using 1:2 with lines linewidth 1.5 dashtype 2 linecolor "#3f9c6d" title text[14]
