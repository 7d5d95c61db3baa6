// povray +Iclose-eye.pov +Oclose-eye.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.25, 0.25, 0.25> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <0.3, 1.4, 3.999> direction <-0.074715685, -0.049810457, -0.99596008>
  right <1.1014744, 0, -0.082631238> up <-0.0030869248, 0.82739879, -0.041148707> }
light_source { <324.44284, 811.10711, 486.66426> rgb <0.7, 0.7, 0.7> parallel point_at 0 }
polygon { 5, <5, 0, -5>, <5, 0, 5>, <-5, 0, 5>, <-5, 0, -5>, <5, 0, -5>
  texture { pigment { rgbt <0.8, 0.8, 0.7, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> no_shadow }
polygon { 5, <3, 0.00016060885, -1.5>, <3, 0.00016060885, 1.5>, <-3, 0.00016060885, 1.5>, <-3, 0.00016060885, -1.5>, <3, 0.00016060885, -1.5>
  texture { pigment { rgbt <0.6, 0.6, 0.8, 0> } finish { ambient 0.3 diffuse 0.3 reflection 0.7 } }
  matrix <1, 0, 0, 0, 6.123234e-17, -1, 0, 1, 6.123234e-17, 0, 1.5, 4> no_shadow }
polygon { 5, <3, 8.0304423e-05, -1.5>, <3, 8.0304423e-05, 1.5>, <-3, 8.0304423e-05, 1.5>, <-3, 8.0304423e-05, -1.5>, <3, 8.0304423e-05, -1.5>
  texture { pigment { rgbt <0.6, 0.6, 0.8, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, -1, 0, 1, 6.123234e-17, 0, 1.5, 4> no_shadow }
polygon { 5, <5, 0, -2.5>, <5, 0, 2.5>, <-5, 0, 2.5>, <-5, 0, -2.5>, <5, 0, -2.5>
  texture { pigment { rgbt <0.3, 0.8, 0.3, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, -1, 0, 1, 6.123234e-17, 0, 2.5, 4> no_shadow }
box { <-4, -2, -0.1>, <4, 2, 0.1>
  texture { pigment { rgbt <0.3, 0.8, 0.3, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 2, -4.5> no_shadow }
box { <-1.5, -1, -0.002>, <1.5, 1, 0.002>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -1, 1.5, -4.398> no_shadow }
polygon { 5, <1, 0, -1>, <1, 0, 1>, <-1, 0, 1>, <-1, 0, -1>, <1, 0, -1>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 2, 1.5, -4.398> no_shadow }
polygon { 5, <1, 0.00016060885, -1>, <1, 0.00016060885, 1>, <-1, 0.00016060885, 1>, <-1, 0.00016060885, -1>, <1, 0.00016060885, -1>
  texture { pigment { rgbt <0.6, 0.6, 0.8, 0> } finish { ambient 0.3 diffuse 0.3 reflection 0.7 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, -3.5, 1.5, -4.4> no_shadow }
polygon { 5, <1, 8.0304423e-05, -1>, <1, 8.0304423e-05, 1>, <-1, 8.0304423e-05, 1>, <-1, 8.0304423e-05, -1>, <1, 8.0304423e-05, -1>
  texture { pigment { rgbt <0.6, 0.6, 0.8, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, -3.5, 1.5, -4.4> no_shadow }
