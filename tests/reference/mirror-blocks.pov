// povray +Imirror-blocks.pov +Omirror-blocks.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 9 ambient_light rgb <0.2, 0.2, 0.2> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <2, 2.6, 5.5> direction <-0.32338083, -0.32338083, -0.88929729>
  right <1.0380672, 0, -0.37747896> up <-0.091552097, 0.78391483, -0.25176827> }
light_source { <324.44284, 811.10711, 486.66426> rgb <0.75, 0.75, 0.75> parallel point_at 0 }
polygon { 5, <4, 0, -4>, <4, 0, 4>, <-4, 0, 4>, <-4, 0, -4>, <4, 0, -4>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
box { <-0.7, -0.7, -0.7>, <0.7, 0.7, 0.7>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 0.2 diffuse 0.2 reflection 0.8 } }
  matrix <-0.93611681, -0.081899608, 0.34202014, -0.026666478, 0.98623654, 0.16317591, 0.35067681, -0.14363124, 0.92541658, -0.6, 0.9, 0> }
box { <-0.5, -0.8, -0.5>, <0.5, 0.8, 0.5>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 0.2 diffuse 0.2 reflection 0.8 } }
  matrix <0.8660254, 0, 0.5, 0, 1, 0, -0.5, 0, 0.8660254, 1, 0.8, -1.2> }
polygon { 5, <1.5, 0, -1>, <1.5, 0, 1>, <-1.5, 0, 1>, <-1.5, 0, -1>, <1.5, 0, -1>
  texture { pigment { rgbt <0.2, 0.5, 0.7, 0.49> } finish { ambient 0.411765 diffuse 0.411765 reflection 0.3 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.3, 1.5> no_shadow }
box { <-0.3, -0.6, -0.3>, <0.3, 0.6, 0.3>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -2, 0.6, 1.6> }
box { <-0.25, -1.3, -0.25>, <0.25, 1.3, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 1.8, 1.3, 1> }
box { <-0.25, -0.25, -0.25>, <0.25, 0.25, 0.25>
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.8660254, 0, -0.5, 0, 1, 0, 0.5, 0, 0.8660254, 0.4, 0.25, 2> }
