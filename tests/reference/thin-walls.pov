// povray +Ithin-walls.pov +Othin-walls.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.2, 0.2, 0.2> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <3, 2.5, 6> direction <-0.43028722, -0.27251524, -0.86057443>
  right <0.98795699, 0, -0.4939785> up <-0.1009625, 0.79707237, -0.201925> }
light_source { <-476.73129, 667.42381, -572.07755> rgb <0.8, 0.8, 0.7> parallel point_at 0 }
box { <-6, -0.2, -6>, <6, 0.2, 6>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -0.2, 0> }
polygon { 5, <2, 0, -0.8>, <2, 0, 0.8>, <-2, 0, 0.8>, <-2, 0, -0.8>, <2, 0, -0.8>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 0, 0.8, -1> }
polygon { 5, <1, 0, -0.8>, <1, 0, 0.8>, <-1, 0, 0.8>, <-1, 0, -0.8>, <1, 0, -0.8>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <6.123234e-17, 0, -1, 1, 6.123234e-17, 6.123234e-17, 6.123234e-17, -1, 3.7493995e-33, -2, 0.8, 0> }
polygon { 5, <1.25, 0, -1.25>, <1.25, 0, 1.25>, <-1.25, 0, 1.25>, <-1.25, 0, -1.25>, <1.25, 0, -1.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 0.98480775, 0.17364818, 0, -0.17364818, 0.98480775, 2.8, 4.2, 3> }
cylinder { <0, -0.7, 0>, <0, 0.7, 0>, 0.4
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0.3, 0.7, 0.2> }
sphere { 0, 0.7
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 1.6, 0.7, 1.3> }
polygon { 5, <0.75, 0, -0.6>, <0.75, 0, 0.6>, <-0.75, 0, 0.6>, <-0.75, 0, -0.6>, <0.75, 0, -0.6>
  texture { pigment { rgbt <0.3, 0.8, 0.5, 0.5> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.93969262, 0, -0.34202014, 0.34202014, 6.123234e-17, 0.93969262, 2.0942694e-17, -1, 5.7539578e-17, -0.9, 0.6, 1.4> no_shadow }
