// povray +Ispot-shadows.pov +Ospot-shadows.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.2, 0.2, 0.2> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <2.2, 1.7, 3.6> direction <-0.50478313, -0.074782686, -0.86000089>
  right <1.4651185, 0, -0.85996088> up <-0.048232638, 1.2705727, -0.082174125> }
light_source { <2, 2.7, 1> rgb <0.8, 0.7, 0.4> spotlight point_at <0, 0.7, -1> radius 35 falloff 35 tightness 2 }
light_source { <-2.5, 1.2, 1> rgb <0.15, 0.25, 0.45> fade_distance 3 fade_power 2 }
polygon { 5, <4, 0, -4>, <4, 0, 4>, <-4, 0, 4>, <-4, 0, -4>, <4, 0, -4>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
polygon { 5, <4, 0, -4>, <4, 0, 4>, <-4, 0, 4>, <-4, 0, -4>, <4, 0, -4>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, -1, 1.2246468e-16, 0, -1.2246468e-16, -1, 0, 3, 0> }
polygon { 5, <4, 0, -1.5>, <4, 0, 1.5>, <-4, 0, 1.5>, <-4, 0, -1.5>, <4, 0, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 0, 1.5, -4> }
polygon { 5, <4, 0, -1.5>, <4, 0, 1.5>, <-4, 0, 1.5>, <-4, 0, -1.5>, <4, 0, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <6.123234e-17, 0, -1, 1, 6.123234e-17, 6.123234e-17, 6.123234e-17, -1, 3.7493995e-33, -4, 1.5, 0> }
polygon { 5, <4, 0, -1.5>, <4, 0, 1.5>, <-4, 0, 1.5>, <-4, 0, -1.5>, <4, 0, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <6.123234e-17, 0, 1, -1, 6.123234e-17, 6.123234e-17, -6.123234e-17, -1, 3.7493995e-33, 4, 1.5, 0> }
polygon { 5, <4, 0, -1.5>, <4, 0, 1.5>, <-4, 0, 1.5>, <-4, 0, -1.5>, <4, 0, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, -1, 0, 1, 6.123234e-17, 0, 1.5, 4> }
polygon { 5, <1.5, 0.00021395327, -1>, <1.5, 0.00021395327, 1>, <-1.5, 0.00021395327, 1>, <-1.5, 0.00021395327, -1>, <1.5, 0.00021395327, -1>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 0.1 diffuse 0.1 reflection 0.9 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, -1.5, 1.4, -4> }
polygon { 5, <1.5, 0.00010697663, -1>, <1.5, 0.00010697663, 1>, <-1.5, 0.00010697663, 1>, <-1.5, 0.00010697663, -1>, <1.5, 0.00010697663, -1>
  texture { pigment { rgbt <0, 0, 0, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, -1.5, 1.4, -4> }
box { <-0.8, -0.05, -0.5>, <0.8, 0.05, 0.5>
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.96592583, 0, -0.25881905, 0, 1, 0, 0.25881905, 0, 0.96592583, 0, 0.8, -0.5> }
box { <-0.075, -0.4, -0.075>, <0.075, 0.4, 0.075>
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.4, -0.5> }
box { <-0.15, -1.2, -0.15>, <0.15, 1.2, 0.15>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 1.6, 1.2, -2> }
box { <-0.3, -0.3, -0.3>, <0.3, 0.3, 0.3>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.8660254, 0, -0.5, 0, 1, 0, 0.5, 0, 0.8660254, -2, 1.9, -1> }
box { <-0.2, -0.05, -0.45>, <0.2, 0.05, 0.45>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0.3, 2.3, -1.6> }
sphere { 0, 0.4
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -1.2, 0.4, 0.3> }
