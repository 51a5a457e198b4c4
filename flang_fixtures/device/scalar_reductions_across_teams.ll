; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct._globalized_locals_ty = type { i64, double, i32 }

$_QQclX286129 = comdat any

$_QQclX5e7ddf2c82057912439fb3293fe07c1e = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFECn = internal constant i32 5000
@_QFEx = internal global [5000 x double] zeroinitializer
@_QQroX5000xr8X0 = internal constant [5000 x double] [double 1.236000e+03, double 1.235000e+03, double 1.234000e+03, double 1.233000e+03, double 1.232000e+03, double 1.231000e+03, double 1.230000e+03, double 1.229000e+03, double 1.228000e+03, double 1.227000e+03, double 1.226000e+03, double 1.225000e+03, double 1.224000e+03, double 1.223000e+03, double 1.222000e+03, double 1.221000e+03, double 1.220000e+03, double 1.219000e+03, double 1.218000e+03, double 1.217000e+03, double 1.216000e+03, double 1.215000e+03, double 1.214000e+03, double 1.213000e+03, double 1.212000e+03, double 1.211000e+03, double 1.210000e+03, double 1.209000e+03, double 1.208000e+03, double 1.207000e+03, double 1.206000e+03, double 1.205000e+03, double 1.204000e+03, double 1.203000e+03, double 1.202000e+03, double 1.201000e+03, double 1.200000e+03, double 1.199000e+03, double 1.198000e+03, double 1.197000e+03, double 1.196000e+03, double 1.195000e+03, double 1.194000e+03, double 1.193000e+03, double 1.192000e+03, double 1.191000e+03, double 1.190000e+03, double 1.189000e+03, double 1.188000e+03, double 1.187000e+03, double 1.186000e+03, double 1.185000e+03, double 1.184000e+03, double 1.183000e+03, double 1.182000e+03, double 1.181000e+03, double 1.180000e+03, double 1.179000e+03, double 1.178000e+03, double 1.177000e+03, double 1.176000e+03, double 1.175000e+03, double 1.174000e+03, double 1.173000e+03, double 1.172000e+03, double 1.171000e+03, double 1.170000e+03, double 1.169000e+03, double 1.168000e+03, double 1.167000e+03, double 1.166000e+03, double 1.165000e+03, double 1.164000e+03, double 1.163000e+03, double 1.162000e+03, double 1.161000e+03, double 1.160000e+03, double 1.159000e+03, double 1.158000e+03, double 1.157000e+03, double 1.156000e+03, double 1.155000e+03, double 1.154000e+03, double 1.153000e+03, double 1.152000e+03, double 1.151000e+03, double 1.150000e+03, double 1.149000e+03, double 1.148000e+03, double 1.147000e+03, double 1.146000e+03, double 1.145000e+03, double 1.144000e+03, double 1.143000e+03, double 1.142000e+03, double 1.141000e+03, double 1.140000e+03, double 1.139000e+03, double 1.138000e+03, double 1.137000e+03, double 1.136000e+03, double 1.135000e+03, double 1.134000e+03, double 1.133000e+03, double 1.132000e+03, double 1.131000e+03, double 1.130000e+03, double 1.129000e+03, double 1.128000e+03, double 1.127000e+03, double 1.126000e+03, double 1.125000e+03, double 1.124000e+03, double 1.123000e+03, double 1.122000e+03, double 1.121000e+03, double 1.120000e+03, double 1.119000e+03, double 1.118000e+03, double 1.117000e+03, double 1.116000e+03, double 1.115000e+03, double 1.114000e+03, double 1.113000e+03, double 1.112000e+03, double 1.111000e+03, double 1.110000e+03, double 1.109000e+03, double 1.108000e+03, double 1.107000e+03, double 1.106000e+03, double 1.105000e+03, double 1.104000e+03, double 1.103000e+03, double 1.102000e+03, double 1.101000e+03, double 1.100000e+03, double 1.099000e+03, double 1.098000e+03, double 1.097000e+03, double 1.096000e+03, double 1.095000e+03, double 1.094000e+03, double 1.093000e+03, double 1.092000e+03, double 1.091000e+03, double 1.090000e+03, double 1.089000e+03, double 1.088000e+03, double 1.087000e+03, double 1.086000e+03, double 1.085000e+03, double 1.084000e+03, double 1.083000e+03, double 1.082000e+03, double 1.081000e+03, double 1.080000e+03, double 1.079000e+03, double 1.078000e+03, double 1.077000e+03, double 1.076000e+03, double 1.075000e+03, double 1.074000e+03, double 1.073000e+03, double 1.072000e+03, double 1.071000e+03, double 1.070000e+03, double 1.069000e+03, double 1.068000e+03, double 1.067000e+03, double 1.066000e+03, double 1.065000e+03, double 1.064000e+03, double 1.063000e+03, double 1.062000e+03, double 1.061000e+03, double 1.060000e+03, double 1.059000e+03, double 1.058000e+03, double 1.057000e+03, double 1.056000e+03, double 1.055000e+03, double 1.054000e+03, double 1.053000e+03, double 1.052000e+03, double 1.051000e+03, double 1.050000e+03, double 1.049000e+03, double 1.048000e+03, double 1.047000e+03, double 1.046000e+03, double 1.045000e+03, double 1.044000e+03, double 1.043000e+03, double 1.042000e+03, double 1.041000e+03, double 1.040000e+03, double 1.039000e+03, double 1.038000e+03, double 1.037000e+03, double 1.036000e+03, double 1.035000e+03, double 1.034000e+03, double 1.033000e+03, double 1.032000e+03, double 1.031000e+03, double 1.030000e+03, double 1.029000e+03, double 1.028000e+03, double 1.027000e+03, double 1.026000e+03, double 1.025000e+03, double 1.024000e+03, double 1.023000e+03, double 1.022000e+03, double 1.021000e+03, double 1.020000e+03, double 1.019000e+03, double 1.018000e+03, double 1.017000e+03, double 1.016000e+03, double 1.015000e+03, double 1.014000e+03, double 1.013000e+03, double 1.012000e+03, double 1.011000e+03, double 1.010000e+03, double 1.009000e+03, double 1.008000e+03, double 1.007000e+03, double 1.006000e+03, double 1.005000e+03, double 1.004000e+03, double 1.003000e+03, double 1.002000e+03, double 1.001000e+03, double 1.000000e+03, double 9.990000e+02, double 9.980000e+02, double 9.970000e+02, double 9.960000e+02, double 9.950000e+02, double 9.940000e+02, double 9.930000e+02, double 9.920000e+02, double 9.910000e+02, double 9.900000e+02, double 9.890000e+02, double 9.880000e+02, double 9.870000e+02, double 9.860000e+02, double 9.850000e+02, double 9.840000e+02, double 9.830000e+02, double 9.820000e+02, double 9.810000e+02, double 9.800000e+02, double 9.790000e+02, double 9.780000e+02, double 9.770000e+02, double 9.760000e+02, double 9.750000e+02, double 9.740000e+02, double 9.730000e+02, double 9.720000e+02, double 9.710000e+02, double 9.700000e+02, double 9.690000e+02, double 9.680000e+02, double 9.670000e+02, double 9.660000e+02, double 9.650000e+02, double 9.640000e+02, double 9.630000e+02, double 9.620000e+02, double 9.610000e+02, double 9.600000e+02, double 9.590000e+02, double 9.580000e+02, double 9.570000e+02, double 9.560000e+02, double 9.550000e+02, double 9.540000e+02, double 9.530000e+02, double 9.520000e+02, double 9.510000e+02, double 9.500000e+02, double 9.490000e+02, double 9.480000e+02, double 9.470000e+02, double 9.460000e+02, double 9.450000e+02, double 9.440000e+02, double 9.430000e+02, double 9.420000e+02, double 9.410000e+02, double 9.400000e+02, double 9.390000e+02, double 9.380000e+02, double 9.370000e+02, double 9.360000e+02, double 9.350000e+02, double 9.340000e+02, double 9.330000e+02, double 9.320000e+02, double 9.310000e+02, double 9.300000e+02, double 9.290000e+02, double 9.280000e+02, double 9.270000e+02, double 9.260000e+02, double 9.250000e+02, double 9.240000e+02, double 9.230000e+02, double 9.220000e+02, double 9.210000e+02, double 9.200000e+02, double 9.190000e+02, double 9.180000e+02, double 9.170000e+02, double 9.160000e+02, double 9.150000e+02, double 9.140000e+02, double 9.130000e+02, double 9.120000e+02, double 9.110000e+02, double 9.100000e+02, double 9.090000e+02, double 9.080000e+02, double 9.070000e+02, double 9.060000e+02, double 9.050000e+02, double 9.040000e+02, double 9.030000e+02, double 9.020000e+02, double 9.010000e+02, double 9.000000e+02, double 8.990000e+02, double 8.980000e+02, double 8.970000e+02, double 8.960000e+02, double 8.950000e+02, double 8.940000e+02, double 8.930000e+02, double 8.920000e+02, double 8.910000e+02, double 8.900000e+02, double 8.890000e+02, double 8.880000e+02, double 8.870000e+02, double 8.860000e+02, double 8.850000e+02, double 8.840000e+02, double 8.830000e+02, double 8.820000e+02, double 8.810000e+02, double 8.800000e+02, double 8.790000e+02, double 8.780000e+02, double 8.770000e+02, double 8.760000e+02, double 8.750000e+02, double 8.740000e+02, double 8.730000e+02, double 8.720000e+02, double 8.710000e+02, double 8.700000e+02, double 8.690000e+02, double 8.680000e+02, double 8.670000e+02, double 8.660000e+02, double 8.650000e+02, double 8.640000e+02, double 8.630000e+02, double 8.620000e+02, double 8.610000e+02, double 8.600000e+02, double 8.590000e+02, double 8.580000e+02, double 8.570000e+02, double 8.560000e+02, double 8.550000e+02, double 8.540000e+02, double 8.530000e+02, double 8.520000e+02, double 8.510000e+02, double 8.500000e+02, double 8.490000e+02, double 8.480000e+02, double 8.470000e+02, double 8.460000e+02, double 8.450000e+02, double 8.440000e+02, double 8.430000e+02, double 8.420000e+02, double 8.410000e+02, double 8.400000e+02, double 8.390000e+02, double 8.380000e+02, double 8.370000e+02, double 8.360000e+02, double 8.350000e+02, double 8.340000e+02, double 8.330000e+02, double 8.320000e+02, double 8.310000e+02, double 8.300000e+02, double 8.290000e+02, double 8.280000e+02, double 8.270000e+02, double 8.260000e+02, double 8.250000e+02, double 8.240000e+02, double 8.230000e+02, double 8.220000e+02, double 8.210000e+02, double 8.200000e+02, double 8.190000e+02, double 8.180000e+02, double 8.170000e+02, double 8.160000e+02, double 8.150000e+02, double 8.140000e+02, double 8.130000e+02, double 8.120000e+02, double 8.110000e+02, double 8.100000e+02, double 8.090000e+02, double 8.080000e+02, double 8.070000e+02, double 8.060000e+02, double 8.050000e+02, double 8.040000e+02, double 8.030000e+02, double 8.020000e+02, double 8.010000e+02, double 8.000000e+02, double 7.990000e+02, double 7.980000e+02, double 7.970000e+02, double 7.960000e+02, double 7.950000e+02, double 7.940000e+02, double 7.930000e+02, double 7.920000e+02, double 7.910000e+02, double 7.900000e+02, double 7.890000e+02, double 7.880000e+02, double 7.870000e+02, double 7.860000e+02, double 7.850000e+02, double 7.840000e+02, double 7.830000e+02, double 7.820000e+02, double 7.810000e+02, double 7.800000e+02, double 7.790000e+02, double 7.780000e+02, double 7.770000e+02, double 7.760000e+02, double 7.750000e+02, double 7.740000e+02, double 7.730000e+02, double 7.720000e+02, double 7.710000e+02, double 7.700000e+02, double 7.690000e+02, double 7.680000e+02, double 7.670000e+02, double 7.660000e+02, double 7.650000e+02, double 7.640000e+02, double 7.630000e+02, double 7.620000e+02, double 7.610000e+02, double 7.600000e+02, double 7.590000e+02, double 7.580000e+02, double 7.570000e+02, double 7.560000e+02, double 7.550000e+02, double 7.540000e+02, double 7.530000e+02, double 7.520000e+02, double 7.510000e+02, double 7.500000e+02, double 7.490000e+02, double 7.480000e+02, double 7.470000e+02, double 7.460000e+02, double 7.450000e+02, double 7.440000e+02, double 7.430000e+02, double 7.420000e+02, double 7.410000e+02, double 7.400000e+02, double 7.390000e+02, double 7.380000e+02, double 7.370000e+02, double 7.360000e+02, double 7.350000e+02, double 7.340000e+02, double 7.330000e+02, double 7.320000e+02, double 7.310000e+02, double 7.300000e+02, double 7.290000e+02, double 7.280000e+02, double 7.270000e+02, double 7.260000e+02, double 7.250000e+02, double 7.240000e+02, double 7.230000e+02, double 7.220000e+02, double 7.210000e+02, double 7.200000e+02, double 7.190000e+02, double 7.180000e+02, double 7.170000e+02, double 7.160000e+02, double 7.150000e+02, double 7.140000e+02, double 7.130000e+02, double 7.120000e+02, double 7.110000e+02, double 7.100000e+02, double 7.090000e+02, double 7.080000e+02, double 7.070000e+02, double 7.060000e+02, double 7.050000e+02, double 7.040000e+02, double 7.030000e+02, double 7.020000e+02, double 7.010000e+02, double 7.000000e+02, double 6.990000e+02, double 6.980000e+02, double 6.970000e+02, double 6.960000e+02, double 6.950000e+02, double 6.940000e+02, double 6.930000e+02, double 6.920000e+02, double 6.910000e+02, double 6.900000e+02, double 6.890000e+02, double 6.880000e+02, double 6.870000e+02, double 6.860000e+02, double 6.850000e+02, double 6.840000e+02, double 6.830000e+02, double 6.820000e+02, double 6.810000e+02, double 6.800000e+02, double 6.790000e+02, double 6.780000e+02, double 6.770000e+02, double 6.760000e+02, double 6.750000e+02, double 6.740000e+02, double 6.730000e+02, double 6.720000e+02, double 6.710000e+02, double 6.700000e+02, double 6.690000e+02, double 6.680000e+02, double 6.670000e+02, double 6.660000e+02, double 6.650000e+02, double 6.640000e+02, double 6.630000e+02, double 6.620000e+02, double 6.610000e+02, double 6.600000e+02, double 6.590000e+02, double 6.580000e+02, double 6.570000e+02, double 6.560000e+02, double 6.550000e+02, double 6.540000e+02, double 6.530000e+02, double 6.520000e+02, double 6.510000e+02, double 6.500000e+02, double 6.490000e+02, double 6.480000e+02, double 6.470000e+02, double 6.460000e+02, double 6.450000e+02, double 6.440000e+02, double 6.430000e+02, double 6.420000e+02, double 6.410000e+02, double 6.400000e+02, double 6.390000e+02, double 6.380000e+02, double 6.370000e+02, double 6.360000e+02, double 6.350000e+02, double 6.340000e+02, double 6.330000e+02, double 6.320000e+02, double 6.310000e+02, double 6.300000e+02, double 6.290000e+02, double 6.280000e+02, double 6.270000e+02, double 6.260000e+02, double 6.250000e+02, double 6.240000e+02, double 6.230000e+02, double 6.220000e+02, double 6.210000e+02, double 6.200000e+02, double 6.190000e+02, double 6.180000e+02, double 6.170000e+02, double 6.160000e+02, double 6.150000e+02, double 6.140000e+02, double 6.130000e+02, double 6.120000e+02, double 6.110000e+02, double 6.100000e+02, double 6.090000e+02, double 6.080000e+02, double 6.070000e+02, double 6.060000e+02, double 6.050000e+02, double 6.040000e+02, double 6.030000e+02, double 6.020000e+02, double 6.010000e+02, double 6.000000e+02, double 5.990000e+02, double 5.980000e+02, double 5.970000e+02, double 5.960000e+02, double 5.950000e+02, double 5.940000e+02, double 5.930000e+02, double 5.920000e+02, double 5.910000e+02, double 5.900000e+02, double 5.890000e+02, double 5.880000e+02, double 5.870000e+02, double 5.860000e+02, double 5.850000e+02, double 5.840000e+02, double 5.830000e+02, double 5.820000e+02, double 5.810000e+02, double 5.800000e+02, double 5.790000e+02, double 5.780000e+02, double 5.770000e+02, double 5.760000e+02, double 5.750000e+02, double 5.740000e+02, double 5.730000e+02, double 5.720000e+02, double 5.710000e+02, double 5.700000e+02, double 5.690000e+02, double 5.680000e+02, double 5.670000e+02, double 5.660000e+02, double 5.650000e+02, double 5.640000e+02, double 5.630000e+02, double 5.620000e+02, double 5.610000e+02, double 5.600000e+02, double 5.590000e+02, double 5.580000e+02, double 5.570000e+02, double 5.560000e+02, double 5.550000e+02, double 5.540000e+02, double 5.530000e+02, double 5.520000e+02, double 5.510000e+02, double 5.500000e+02, double 5.490000e+02, double 5.480000e+02, double 5.470000e+02, double 5.460000e+02, double 5.450000e+02, double 5.440000e+02, double 5.430000e+02, double 5.420000e+02, double 5.410000e+02, double 5.400000e+02, double 5.390000e+02, double 5.380000e+02, double 5.370000e+02, double 5.360000e+02, double 5.350000e+02, double 5.340000e+02, double 5.330000e+02, double 5.320000e+02, double 5.310000e+02, double 5.300000e+02, double 5.290000e+02, double 5.280000e+02, double 5.270000e+02, double 5.260000e+02, double 5.250000e+02, double 5.240000e+02, double 5.230000e+02, double 5.220000e+02, double 5.210000e+02, double 5.200000e+02, double 5.190000e+02, double 5.180000e+02, double 5.170000e+02, double 5.160000e+02, double 5.150000e+02, double 5.140000e+02, double 5.130000e+02, double 5.120000e+02, double 5.110000e+02, double 5.100000e+02, double 5.090000e+02, double 5.080000e+02, double 5.070000e+02, double 5.060000e+02, double 5.050000e+02, double 5.040000e+02, double 5.030000e+02, double 5.020000e+02, double 5.010000e+02, double 5.000000e+02, double 4.990000e+02, double 4.980000e+02, double 4.970000e+02, double 4.960000e+02, double 4.950000e+02, double 4.940000e+02, double 4.930000e+02, double 4.920000e+02, double 4.910000e+02, double 4.900000e+02, double 4.890000e+02, double 4.880000e+02, double 4.870000e+02, double 4.860000e+02, double 4.850000e+02, double 4.840000e+02, double 4.830000e+02, double 4.820000e+02, double 4.810000e+02, double 4.800000e+02, double 4.790000e+02, double 4.780000e+02, double 4.770000e+02, double 4.760000e+02, double 4.750000e+02, double 4.740000e+02, double 4.730000e+02, double 4.720000e+02, double 4.710000e+02, double 4.700000e+02, double 4.690000e+02, double 4.680000e+02, double 4.670000e+02, double 4.660000e+02, double 4.650000e+02, double 4.640000e+02, double 4.630000e+02, double 4.620000e+02, double 4.610000e+02, double 4.600000e+02, double 4.590000e+02, double 4.580000e+02, double 4.570000e+02, double 4.560000e+02, double 4.550000e+02, double 4.540000e+02, double 4.530000e+02, double 4.520000e+02, double 4.510000e+02, double 4.500000e+02, double 4.490000e+02, double 4.480000e+02, double 4.470000e+02, double 4.460000e+02, double 4.450000e+02, double 4.440000e+02, double 4.430000e+02, double 4.420000e+02, double 4.410000e+02, double 4.400000e+02, double 4.390000e+02, double 4.380000e+02, double 4.370000e+02, double 4.360000e+02, double 4.350000e+02, double 4.340000e+02, double 4.330000e+02, double 4.320000e+02, double 4.310000e+02, double 4.300000e+02, double 4.290000e+02, double 4.280000e+02, double 4.270000e+02, double 4.260000e+02, double 4.250000e+02, double 4.240000e+02, double 4.230000e+02, double 4.220000e+02, double 4.210000e+02, double 4.200000e+02, double 4.190000e+02, double 4.180000e+02, double 4.170000e+02, double 4.160000e+02, double 4.150000e+02, double 4.140000e+02, double 4.130000e+02, double 4.120000e+02, double 4.110000e+02, double 4.100000e+02, double 4.090000e+02, double 4.080000e+02, double 4.070000e+02, double 4.060000e+02, double 4.050000e+02, double 4.040000e+02, double 4.030000e+02, double 4.020000e+02, double 4.010000e+02, double 4.000000e+02, double 3.990000e+02, double 3.980000e+02, double 3.970000e+02, double 3.960000e+02, double 3.950000e+02, double 3.940000e+02, double 3.930000e+02, double 3.920000e+02, double 3.910000e+02, double 3.900000e+02, double 3.890000e+02, double 3.880000e+02, double 3.870000e+02, double 3.860000e+02, double 3.850000e+02, double 3.840000e+02, double 3.830000e+02, double 3.820000e+02, double 3.810000e+02, double 3.800000e+02, double 3.790000e+02, double 3.780000e+02, double 3.770000e+02, double 3.760000e+02, double 3.750000e+02, double 3.740000e+02, double 3.730000e+02, double 3.720000e+02, double 3.710000e+02, double 3.700000e+02, double 3.690000e+02, double 3.680000e+02, double 3.670000e+02, double 3.660000e+02, double 3.650000e+02, double 3.640000e+02, double 3.630000e+02, double 3.620000e+02, double 3.610000e+02, double 3.600000e+02, double 3.590000e+02, double 3.580000e+02, double 3.570000e+02, double 3.560000e+02, double 3.550000e+02, double 3.540000e+02, double 3.530000e+02, double 3.520000e+02, double 3.510000e+02, double 3.500000e+02, double 3.490000e+02, double 3.480000e+02, double 3.470000e+02, double 3.460000e+02, double 3.450000e+02, double 3.440000e+02, double 3.430000e+02, double 3.420000e+02, double 3.410000e+02, double 3.400000e+02, double 3.390000e+02, double 3.380000e+02, double 3.370000e+02, double 3.360000e+02, double 3.350000e+02, double 3.340000e+02, double 3.330000e+02, double 3.320000e+02, double 3.310000e+02, double 3.300000e+02, double 3.290000e+02, double 3.280000e+02, double 3.270000e+02, double 3.260000e+02, double 3.250000e+02, double 3.240000e+02, double 3.230000e+02, double 3.220000e+02, double 3.210000e+02, double 3.200000e+02, double 3.190000e+02, double 3.180000e+02, double 3.170000e+02, double 3.160000e+02, double 3.150000e+02, double 3.140000e+02, double 3.130000e+02, double 3.120000e+02, double 3.110000e+02, double 3.100000e+02, double 3.090000e+02, double 3.080000e+02, double 3.070000e+02, double 3.060000e+02, double 3.050000e+02, double 3.040000e+02, double 3.030000e+02, double 3.020000e+02, double 3.010000e+02, double 3.000000e+02, double 2.990000e+02, double 2.980000e+02, double 2.970000e+02, double 2.960000e+02, double 2.950000e+02, double 2.940000e+02, double 2.930000e+02, double 2.920000e+02, double 2.910000e+02, double 2.900000e+02, double 2.890000e+02, double 2.880000e+02, double 2.870000e+02, double 2.860000e+02, double 2.850000e+02, double 2.840000e+02, double 2.830000e+02, double 2.820000e+02, double 2.810000e+02, double 2.800000e+02, double 2.790000e+02, double 2.780000e+02, double 2.770000e+02, double 2.760000e+02, double 2.750000e+02, double 2.740000e+02, double 2.730000e+02, double 2.720000e+02, double 2.710000e+02, double 2.700000e+02, double 2.690000e+02, double 2.680000e+02, double 2.670000e+02, double 2.660000e+02, double 2.650000e+02, double 2.640000e+02, double 2.630000e+02, double 2.620000e+02, double 2.610000e+02, double 2.600000e+02, double 2.590000e+02, double 2.580000e+02, double 2.570000e+02, double 2.560000e+02, double 2.550000e+02, double 2.540000e+02, double 2.530000e+02, double 2.520000e+02, double 2.510000e+02, double 2.500000e+02, double 2.490000e+02, double 2.480000e+02, double 2.470000e+02, double 2.460000e+02, double 2.450000e+02, double 2.440000e+02, double 2.430000e+02, double 2.420000e+02, double 2.410000e+02, double 2.400000e+02, double 2.390000e+02, double 2.380000e+02, double 2.370000e+02, double 2.360000e+02, double 2.350000e+02, double 2.340000e+02, double 2.330000e+02, double 2.320000e+02, double 2.310000e+02, double 2.300000e+02, double 2.290000e+02, double 2.280000e+02, double 2.270000e+02, double 2.260000e+02, double 2.250000e+02, double 2.240000e+02, double 2.230000e+02, double 2.220000e+02, double 2.210000e+02, double 2.200000e+02, double 2.190000e+02, double 2.180000e+02, double 2.170000e+02, double 2.160000e+02, double 2.150000e+02, double 2.140000e+02, double 2.130000e+02, double 2.120000e+02, double 2.110000e+02, double 2.100000e+02, double 2.090000e+02, double 2.080000e+02, double 2.070000e+02, double 2.060000e+02, double 2.050000e+02, double 2.040000e+02, double 2.030000e+02, double 2.020000e+02, double 2.010000e+02, double 2.000000e+02, double 1.990000e+02, double 1.980000e+02, double 1.970000e+02, double 1.960000e+02, double 1.950000e+02, double 1.940000e+02, double 1.930000e+02, double 1.920000e+02, double 1.910000e+02, double 1.900000e+02, double 1.890000e+02, double 1.880000e+02, double 1.870000e+02, double 1.860000e+02, double 1.850000e+02, double 1.840000e+02, double 1.830000e+02, double 1.820000e+02, double 1.810000e+02, double 1.800000e+02, double 1.790000e+02, double 1.780000e+02, double 1.770000e+02, double 1.760000e+02, double 1.750000e+02, double 1.740000e+02, double 1.730000e+02, double 1.720000e+02, double 1.710000e+02, double 1.700000e+02, double 1.690000e+02, double 1.680000e+02, double 1.670000e+02, double 1.660000e+02, double 1.650000e+02, double 1.640000e+02, double 1.630000e+02, double 1.620000e+02, double 1.610000e+02, double 1.600000e+02, double 1.590000e+02, double 1.580000e+02, double 1.570000e+02, double 1.560000e+02, double 1.550000e+02, double 1.540000e+02, double 1.530000e+02, double 1.520000e+02, double 1.510000e+02, double 1.500000e+02, double 1.490000e+02, double 1.480000e+02, double 1.470000e+02, double 1.460000e+02, double 1.450000e+02, double 1.440000e+02, double 1.430000e+02, double 1.420000e+02, double 1.410000e+02, double 1.400000e+02, double 1.390000e+02, double 1.380000e+02, double 1.370000e+02, double 1.360000e+02, double 1.350000e+02, double 1.340000e+02, double 1.330000e+02, double 1.320000e+02, double 1.310000e+02, double 1.300000e+02, double 1.290000e+02, double 1.280000e+02, double 1.270000e+02, double 1.260000e+02, double 1.250000e+02, double 1.240000e+02, double 1.230000e+02, double 1.220000e+02, double 1.210000e+02, double 1.200000e+02, double 1.190000e+02, double 1.180000e+02, double 1.170000e+02, double 1.160000e+02, double 1.150000e+02, double 1.140000e+02, double 1.130000e+02, double 1.120000e+02, double 1.110000e+02, double 1.100000e+02, double 1.090000e+02, double 1.080000e+02, double 1.070000e+02, double 1.060000e+02, double 1.050000e+02, double 1.040000e+02, double 1.030000e+02, double 1.020000e+02, double 1.010000e+02, double 1.000000e+02, double 9.900000e+01, double 9.800000e+01, double 9.700000e+01, double 9.600000e+01, double 9.500000e+01, double 9.400000e+01, double 9.300000e+01, double 9.200000e+01, double 9.100000e+01, double 9.000000e+01, double 8.900000e+01, double 8.800000e+01, double 8.700000e+01, double 8.600000e+01, double 8.500000e+01, double 8.400000e+01, double 8.300000e+01, double 8.200000e+01, double 8.100000e+01, double 8.000000e+01, double 7.900000e+01, double 7.800000e+01, double 7.700000e+01, double 7.600000e+01, double 7.500000e+01, double 7.400000e+01, double 7.300000e+01, double 7.200000e+01, double 7.100000e+01, double 7.000000e+01, double 6.900000e+01, double 6.800000e+01, double 6.700000e+01, double 6.600000e+01, double 6.500000e+01, double 6.400000e+01, double 6.300000e+01, double 6.200000e+01, double 6.100000e+01, double 6.000000e+01, double 5.900000e+01, double 5.800000e+01, double 5.700000e+01, double 5.600000e+01, double 5.500000e+01, double 5.400000e+01, double 5.300000e+01, double 5.200000e+01, double 5.100000e+01, double 5.000000e+01, double 4.900000e+01, double 4.800000e+01, double 4.700000e+01, double 4.600000e+01, double 4.500000e+01, double 4.400000e+01, double 4.300000e+01, double 4.200000e+01, double 4.100000e+01, double 4.000000e+01, double 3.900000e+01, double 3.800000e+01, double 3.700000e+01, double 3.600000e+01, double 3.500000e+01, double 3.400000e+01, double 3.300000e+01, double 3.200000e+01, double 3.100000e+01, double 3.000000e+01, double 2.900000e+01, double 2.800000e+01, double 2.700000e+01, double 2.600000e+01, double 2.500000e+01, double 2.400000e+01, double 2.300000e+01, double 2.200000e+01, double 2.100000e+01, double 2.000000e+01, double 1.900000e+01, double 1.800000e+01, double 1.700000e+01, double 1.600000e+01, double 1.500000e+01, double 1.400000e+01, double 1.300000e+01, double 1.200000e+01, double 1.100000e+01, double 1.000000e+01, double 9.000000e+00, double 8.000000e+00, double 7.000000e+00, double 6.000000e+00, double 5.000000e+00, double 4.000000e+00, double 3.000000e+00, double 4.000000e+00, double 5.000000e+00, double 6.000000e+00, double 7.000000e+00, double 8.000000e+00, double 9.000000e+00, double 1.000000e+01, double 1.100000e+01, double 1.200000e+01, double 1.300000e+01, double 1.400000e+01, double 1.500000e+01, double 1.600000e+01, double 1.700000e+01, double 1.800000e+01, double 1.900000e+01, double 2.000000e+01, double 2.100000e+01, double 2.200000e+01, double 2.300000e+01, double 2.400000e+01, double 2.500000e+01, double 2.600000e+01, double 2.700000e+01, double 2.800000e+01, double 2.900000e+01, double 3.000000e+01, double 3.100000e+01, double 3.200000e+01, double 3.300000e+01, double 3.400000e+01, double 3.500000e+01, double 3.600000e+01, double 3.700000e+01, double 3.800000e+01, double 3.900000e+01, double 4.000000e+01, double 4.100000e+01, double 4.200000e+01, double 4.300000e+01, double 4.400000e+01, double 4.500000e+01, double 4.600000e+01, double 4.700000e+01, double 4.800000e+01, double 4.900000e+01, double 5.000000e+01, double 5.100000e+01, double 5.200000e+01, double 5.300000e+01, double 5.400000e+01, double 5.500000e+01, double 5.600000e+01, double 5.700000e+01, double 5.800000e+01, double 5.900000e+01, double 6.000000e+01, double 6.100000e+01, double 6.200000e+01, double 6.300000e+01, double 6.400000e+01, double 6.500000e+01, double 6.600000e+01, double 6.700000e+01, double 6.800000e+01, double 6.900000e+01, double 7.000000e+01, double 7.100000e+01, double 7.200000e+01, double 7.300000e+01, double 7.400000e+01, double 7.500000e+01, double 7.600000e+01, double 7.700000e+01, double 7.800000e+01, double 7.900000e+01, double 8.000000e+01, double 8.100000e+01, double 8.200000e+01, double 8.300000e+01, double 8.400000e+01, double 8.500000e+01, double 8.600000e+01, double 8.700000e+01, double 8.800000e+01, double 8.900000e+01, double 9.000000e+01, double 9.100000e+01, double 9.200000e+01, double 9.300000e+01, double 9.400000e+01, double 9.500000e+01, double 9.600000e+01, double 9.700000e+01, double 9.800000e+01, double 9.900000e+01, double 1.000000e+02, double 1.010000e+02, double 1.020000e+02, double 1.030000e+02, double 1.040000e+02, double 1.050000e+02, double 1.060000e+02, double 1.070000e+02, double 1.080000e+02, double 1.090000e+02, double 1.100000e+02, double 1.110000e+02, double 1.120000e+02, double 1.130000e+02, double 1.140000e+02, double 1.150000e+02, double 1.160000e+02, double 1.170000e+02, double 1.180000e+02, double 1.190000e+02, double 1.200000e+02, double 1.210000e+02, double 1.220000e+02, double 1.230000e+02, double 1.240000e+02, double 1.250000e+02, double 1.260000e+02, double 1.270000e+02, double 1.280000e+02, double 1.290000e+02, double 1.300000e+02, double 1.310000e+02, double 1.320000e+02, double 1.330000e+02, double 1.340000e+02, double 1.350000e+02, double 1.360000e+02, double 1.370000e+02, double 1.380000e+02, double 1.390000e+02, double 1.400000e+02, double 1.410000e+02, double 1.420000e+02, double 1.430000e+02, double 1.440000e+02, double 1.450000e+02, double 1.460000e+02, double 1.470000e+02, double 1.480000e+02, double 1.490000e+02, double 1.500000e+02, double 1.510000e+02, double 1.520000e+02, double 1.530000e+02, double 1.540000e+02, double 1.550000e+02, double 1.560000e+02, double 1.570000e+02, double 1.580000e+02, double 1.590000e+02, double 1.600000e+02, double 1.610000e+02, double 1.620000e+02, double 1.630000e+02, double 1.640000e+02, double 1.650000e+02, double 1.660000e+02, double 1.670000e+02, double 1.680000e+02, double 1.690000e+02, double 1.700000e+02, double 1.710000e+02, double 1.720000e+02, double 1.730000e+02, double 1.740000e+02, double 1.750000e+02, double 1.760000e+02, double 1.770000e+02, double 1.780000e+02, double 1.790000e+02, double 1.800000e+02, double 1.810000e+02, double 1.820000e+02, double 1.830000e+02, double 1.840000e+02, double 1.850000e+02, double 1.860000e+02, double 1.870000e+02, double 1.880000e+02, double 1.890000e+02, double 1.900000e+02, double 1.910000e+02, double 1.920000e+02, double 1.930000e+02, double 1.940000e+02, double 1.950000e+02, double 1.960000e+02, double 1.970000e+02, double 1.980000e+02, double 1.990000e+02, double 2.000000e+02, double 2.010000e+02, double 2.020000e+02, double 2.030000e+02, double 2.040000e+02, double 2.050000e+02, double 2.060000e+02, double 2.070000e+02, double 2.080000e+02, double 2.090000e+02, double 2.100000e+02, double 2.110000e+02, double 2.120000e+02, double 2.130000e+02, double 2.140000e+02, double 2.150000e+02, double 2.160000e+02, double 2.170000e+02, double 2.180000e+02, double 2.190000e+02, double 2.200000e+02, double 2.210000e+02, double 2.220000e+02, double 2.230000e+02, double 2.240000e+02, double 2.250000e+02, double 2.260000e+02, double 2.270000e+02, double 2.280000e+02, double 2.290000e+02, double 2.300000e+02, double 2.310000e+02, double 2.320000e+02, double 2.330000e+02, double 2.340000e+02, double 2.350000e+02, double 2.360000e+02, double 2.370000e+02, double 2.380000e+02, double 2.390000e+02, double 2.400000e+02, double 2.410000e+02, double 2.420000e+02, double 2.430000e+02, double 2.440000e+02, double 2.450000e+02, double 2.460000e+02, double 2.470000e+02, double 2.480000e+02, double 2.490000e+02, double 2.500000e+02, double 2.510000e+02, double 2.520000e+02, double 2.530000e+02, double 2.540000e+02, double 2.550000e+02, double 2.560000e+02, double 2.570000e+02, double 2.580000e+02, double 2.590000e+02, double 2.600000e+02, double 2.610000e+02, double 2.620000e+02, double 2.630000e+02, double 2.640000e+02, double 2.650000e+02, double 2.660000e+02, double 2.670000e+02, double 2.680000e+02, double 2.690000e+02, double 2.700000e+02, double 2.710000e+02, double 2.720000e+02, double 2.730000e+02, double 2.740000e+02, double 2.750000e+02, double 2.760000e+02, double 2.770000e+02, double 2.780000e+02, double 2.790000e+02, double 2.800000e+02, double 2.810000e+02, double 2.820000e+02, double 2.830000e+02, double 2.840000e+02, double 2.850000e+02, double 2.860000e+02, double 2.870000e+02, double 2.880000e+02, double 2.890000e+02, double 2.900000e+02, double 2.910000e+02, double 2.920000e+02, double 2.930000e+02, double 2.940000e+02, double 2.950000e+02, double 2.960000e+02, double 2.970000e+02, double 2.980000e+02, double 2.990000e+02, double 3.000000e+02, double 3.010000e+02, double 3.020000e+02, double 3.030000e+02, double 3.040000e+02, double 3.050000e+02, double 3.060000e+02, double 3.070000e+02, double 3.080000e+02, double 3.090000e+02, double 3.100000e+02, double 3.110000e+02, double 3.120000e+02, double 3.130000e+02, double 3.140000e+02, double 3.150000e+02, double 3.160000e+02, double 3.170000e+02, double 3.180000e+02, double 3.190000e+02, double 3.200000e+02, double 3.210000e+02, double 3.220000e+02, double 3.230000e+02, double 3.240000e+02, double 3.250000e+02, double 3.260000e+02, double 3.270000e+02, double 3.280000e+02, double 3.290000e+02, double 3.300000e+02, double 3.310000e+02, double 3.320000e+02, double 3.330000e+02, double 3.340000e+02, double 3.350000e+02, double 3.360000e+02, double 3.370000e+02, double 3.380000e+02, double 3.390000e+02, double 3.400000e+02, double 3.410000e+02, double 3.420000e+02, double 3.430000e+02, double 3.440000e+02, double 3.450000e+02, double 3.460000e+02, double 3.470000e+02, double 3.480000e+02, double 3.490000e+02, double 3.500000e+02, double 3.510000e+02, double 3.520000e+02, double 3.530000e+02, double 3.540000e+02, double 3.550000e+02, double 3.560000e+02, double 3.570000e+02, double 3.580000e+02, double 3.590000e+02, double 3.600000e+02, double 3.610000e+02, double 3.620000e+02, double 3.630000e+02, double 3.640000e+02, double 3.650000e+02, double 3.660000e+02, double 3.670000e+02, double 3.680000e+02, double 3.690000e+02, double 3.700000e+02, double 3.710000e+02, double 3.720000e+02, double 3.730000e+02, double 3.740000e+02, double 3.750000e+02, double 3.760000e+02, double 3.770000e+02, double 3.780000e+02, double 3.790000e+02, double 3.800000e+02, double 3.810000e+02, double 3.820000e+02, double 3.830000e+02, double 3.840000e+02, double 3.850000e+02, double 3.860000e+02, double 3.870000e+02, double 3.880000e+02, double 3.890000e+02, double 3.900000e+02, double 3.910000e+02, double 3.920000e+02, double 3.930000e+02, double 3.940000e+02, double 3.950000e+02, double 3.960000e+02, double 3.970000e+02, double 3.980000e+02, double 3.990000e+02, double 4.000000e+02, double 4.010000e+02, double 4.020000e+02, double 4.030000e+02, double 4.040000e+02, double 4.050000e+02, double 4.060000e+02, double 4.070000e+02, double 4.080000e+02, double 4.090000e+02, double 4.100000e+02, double 4.110000e+02, double 4.120000e+02, double 4.130000e+02, double 4.140000e+02, double 4.150000e+02, double 4.160000e+02, double 4.170000e+02, double 4.180000e+02, double 4.190000e+02, double 4.200000e+02, double 4.210000e+02, double 4.220000e+02, double 4.230000e+02, double 4.240000e+02, double 4.250000e+02, double 4.260000e+02, double 4.270000e+02, double 4.280000e+02, double 4.290000e+02, double 4.300000e+02, double 4.310000e+02, double 4.320000e+02, double 4.330000e+02, double 4.340000e+02, double 4.350000e+02, double 4.360000e+02, double 4.370000e+02, double 4.380000e+02, double 4.390000e+02, double 4.400000e+02, double 4.410000e+02, double 4.420000e+02, double 4.430000e+02, double 4.440000e+02, double 4.450000e+02, double 4.460000e+02, double 4.470000e+02, double 4.480000e+02, double 4.490000e+02, double 4.500000e+02, double 4.510000e+02, double 4.520000e+02, double 4.530000e+02, double 4.540000e+02, double 4.550000e+02, double 4.560000e+02, double 4.570000e+02, double 4.580000e+02, double 4.590000e+02, double 4.600000e+02, double 4.610000e+02, double 4.620000e+02, double 4.630000e+02, double 4.640000e+02, double 4.650000e+02, double 4.660000e+02, double 4.670000e+02, double 4.680000e+02, double 4.690000e+02, double 4.700000e+02, double 4.710000e+02, double 4.720000e+02, double 4.730000e+02, double 4.740000e+02, double 4.750000e+02, double 4.760000e+02, double 4.770000e+02, double 4.780000e+02, double 4.790000e+02, double 4.800000e+02, double 4.810000e+02, double 4.820000e+02, double 4.830000e+02, double 4.840000e+02, double 4.850000e+02, double 4.860000e+02, double 4.870000e+02, double 4.880000e+02, double 4.890000e+02, double 4.900000e+02, double 4.910000e+02, double 4.920000e+02, double 4.930000e+02, double 4.940000e+02, double 4.950000e+02, double 4.960000e+02, double 4.970000e+02, double 4.980000e+02, double 4.990000e+02, double 5.000000e+02, double 5.010000e+02, double 5.020000e+02, double 5.030000e+02, double 5.040000e+02, double 5.050000e+02, double 5.060000e+02, double 5.070000e+02, double 5.080000e+02, double 5.090000e+02, double 5.100000e+02, double 5.110000e+02, double 5.120000e+02, double 5.130000e+02, double 5.140000e+02, double 5.150000e+02, double 5.160000e+02, double 5.170000e+02, double 5.180000e+02, double 5.190000e+02, double 5.200000e+02, double 5.210000e+02, double 5.220000e+02, double 5.230000e+02, double 5.240000e+02, double 5.250000e+02, double 5.260000e+02, double 5.270000e+02, double 5.280000e+02, double 5.290000e+02, double 5.300000e+02, double 5.310000e+02, double 5.320000e+02, double 5.330000e+02, double 5.340000e+02, double 5.350000e+02, double 5.360000e+02, double 5.370000e+02, double 5.380000e+02, double 5.390000e+02, double 5.400000e+02, double 5.410000e+02, double 5.420000e+02, double 5.430000e+02, double 5.440000e+02, double 5.450000e+02, double 5.460000e+02, double 5.470000e+02, double 5.480000e+02, double 5.490000e+02, double 5.500000e+02, double 5.510000e+02, double 5.520000e+02, double 5.530000e+02, double 5.540000e+02, double 5.550000e+02, double 5.560000e+02, double 5.570000e+02, double 5.580000e+02, double 5.590000e+02, double 5.600000e+02, double 5.610000e+02, double 5.620000e+02, double 5.630000e+02, double 5.640000e+02, double 5.650000e+02, double 5.660000e+02, double 5.670000e+02, double 5.680000e+02, double 5.690000e+02, double 5.700000e+02, double 5.710000e+02, double 5.720000e+02, double 5.730000e+02, double 5.740000e+02, double 5.750000e+02, double 5.760000e+02, double 5.770000e+02, double 5.780000e+02, double 5.790000e+02, double 5.800000e+02, double 5.810000e+02, double 5.820000e+02, double 5.830000e+02, double 5.840000e+02, double 5.850000e+02, double 5.860000e+02, double 5.870000e+02, double 5.880000e+02, double 5.890000e+02, double 5.900000e+02, double 5.910000e+02, double 5.920000e+02, double 5.930000e+02, double 5.940000e+02, double 5.950000e+02, double 5.960000e+02, double 5.970000e+02, double 5.980000e+02, double 5.990000e+02, double 6.000000e+02, double 6.010000e+02, double 6.020000e+02, double 6.030000e+02, double 6.040000e+02, double 6.050000e+02, double 6.060000e+02, double 6.070000e+02, double 6.080000e+02, double 6.090000e+02, double 6.100000e+02, double 6.110000e+02, double 6.120000e+02, double 6.130000e+02, double 6.140000e+02, double 6.150000e+02, double 6.160000e+02, double 6.170000e+02, double 6.180000e+02, double 6.190000e+02, double 6.200000e+02, double 6.210000e+02, double 6.220000e+02, double 6.230000e+02, double 6.240000e+02, double 6.250000e+02, double 6.260000e+02, double 6.270000e+02, double 6.280000e+02, double 6.290000e+02, double 6.300000e+02, double 6.310000e+02, double 6.320000e+02, double 6.330000e+02, double 6.340000e+02, double 6.350000e+02, double 6.360000e+02, double 6.370000e+02, double 6.380000e+02, double 6.390000e+02, double 6.400000e+02, double 6.410000e+02, double 6.420000e+02, double 6.430000e+02, double 6.440000e+02, double 6.450000e+02, double 6.460000e+02, double 6.470000e+02, double 6.480000e+02, double 6.490000e+02, double 6.500000e+02, double 6.510000e+02, double 6.520000e+02, double 6.530000e+02, double 6.540000e+02, double 6.550000e+02, double 6.560000e+02, double 6.570000e+02, double 6.580000e+02, double 6.590000e+02, double 6.600000e+02, double 6.610000e+02, double 6.620000e+02, double 6.630000e+02, double 6.640000e+02, double 6.650000e+02, double 6.660000e+02, double 6.670000e+02, double 6.680000e+02, double 6.690000e+02, double 6.700000e+02, double 6.710000e+02, double 6.720000e+02, double 6.730000e+02, double 6.740000e+02, double 6.750000e+02, double 6.760000e+02, double 6.770000e+02, double 6.780000e+02, double 6.790000e+02, double 6.800000e+02, double 6.810000e+02, double 6.820000e+02, double 6.830000e+02, double 6.840000e+02, double 6.850000e+02, double 6.860000e+02, double 6.870000e+02, double 6.880000e+02, double 6.890000e+02, double 6.900000e+02, double 6.910000e+02, double 6.920000e+02, double 6.930000e+02, double 6.940000e+02, double 6.950000e+02, double 6.960000e+02, double 6.970000e+02, double 6.980000e+02, double 6.990000e+02, double 7.000000e+02, double 7.010000e+02, double 7.020000e+02, double 7.030000e+02, double 7.040000e+02, double 7.050000e+02, double 7.060000e+02, double 7.070000e+02, double 7.080000e+02, double 7.090000e+02, double 7.100000e+02, double 7.110000e+02, double 7.120000e+02, double 7.130000e+02, double 7.140000e+02, double 7.150000e+02, double 7.160000e+02, double 7.170000e+02, double 7.180000e+02, double 7.190000e+02, double 7.200000e+02, double 7.210000e+02, double 7.220000e+02, double 7.230000e+02, double 7.240000e+02, double 7.250000e+02, double 7.260000e+02, double 7.270000e+02, double 7.280000e+02, double 7.290000e+02, double 7.300000e+02, double 7.310000e+02, double 7.320000e+02, double 7.330000e+02, double 7.340000e+02, double 7.350000e+02, double 7.360000e+02, double 7.370000e+02, double 7.380000e+02, double 7.390000e+02, double 7.400000e+02, double 7.410000e+02, double 7.420000e+02, double 7.430000e+02, double 7.440000e+02, double 7.450000e+02, double 7.460000e+02, double 7.470000e+02, double 7.480000e+02, double 7.490000e+02, double 7.500000e+02, double 7.510000e+02, double 7.520000e+02, double 7.530000e+02, double 7.540000e+02, double 7.550000e+02, double 7.560000e+02, double 7.570000e+02, double 7.580000e+02, double 7.590000e+02, double 7.600000e+02, double 7.610000e+02, double 7.620000e+02, double 7.630000e+02, double 7.640000e+02, double 7.650000e+02, double 7.660000e+02, double 7.670000e+02, double 7.680000e+02, double 7.690000e+02, double 7.700000e+02, double 7.710000e+02, double 7.720000e+02, double 7.730000e+02, double 7.740000e+02, double 7.750000e+02, double 7.760000e+02, double 7.770000e+02, double 7.780000e+02, double 7.790000e+02, double 7.800000e+02, double 7.810000e+02, double 7.820000e+02, double 7.830000e+02, double 7.840000e+02, double 7.850000e+02, double 7.860000e+02, double 7.870000e+02, double 7.880000e+02, double 7.890000e+02, double 7.900000e+02, double 7.910000e+02, double 7.920000e+02, double 7.930000e+02, double 7.940000e+02, double 7.950000e+02, double 7.960000e+02, double 7.970000e+02, double 7.980000e+02, double 7.990000e+02, double 8.000000e+02, double 8.010000e+02, double 8.020000e+02, double 8.030000e+02, double 8.040000e+02, double 8.050000e+02, double 8.060000e+02, double 8.070000e+02, double 8.080000e+02, double 8.090000e+02, double 8.100000e+02, double 8.110000e+02, double 8.120000e+02, double 8.130000e+02, double 8.140000e+02, double 8.150000e+02, double 8.160000e+02, double 8.170000e+02, double 8.180000e+02, double 8.190000e+02, double 8.200000e+02, double 8.210000e+02, double 8.220000e+02, double 8.230000e+02, double 8.240000e+02, double 8.250000e+02, double 8.260000e+02, double 8.270000e+02, double 8.280000e+02, double 8.290000e+02, double 8.300000e+02, double 8.310000e+02, double 8.320000e+02, double 8.330000e+02, double 8.340000e+02, double 8.350000e+02, double 8.360000e+02, double 8.370000e+02, double 8.380000e+02, double 8.390000e+02, double 8.400000e+02, double 8.410000e+02, double 8.420000e+02, double 8.430000e+02, double 8.440000e+02, double 8.450000e+02, double 8.460000e+02, double 8.470000e+02, double 8.480000e+02, double 8.490000e+02, double 8.500000e+02, double 8.510000e+02, double 8.520000e+02, double 8.530000e+02, double 8.540000e+02, double 8.550000e+02, double 8.560000e+02, double 8.570000e+02, double 8.580000e+02, double 8.590000e+02, double 8.600000e+02, double 8.610000e+02, double 8.620000e+02, double 8.630000e+02, double 8.640000e+02, double 8.650000e+02, double 8.660000e+02, double 8.670000e+02, double 8.680000e+02, double 8.690000e+02, double 8.700000e+02, double 8.710000e+02, double 8.720000e+02, double 8.730000e+02, double 8.740000e+02, double 8.750000e+02, double 8.760000e+02, double 8.770000e+02, double 8.780000e+02, double 8.790000e+02, double 8.800000e+02, double 8.810000e+02, double 8.820000e+02, double 8.830000e+02, double 8.840000e+02, double 8.850000e+02, double 8.860000e+02, double 8.870000e+02, double 8.880000e+02, double 8.890000e+02, double 8.900000e+02, double 8.910000e+02, double 8.920000e+02, double 8.930000e+02, double 8.940000e+02, double 8.950000e+02, double 8.960000e+02, double 8.970000e+02, double 8.980000e+02, double 8.990000e+02, double 9.000000e+02, double 9.010000e+02, double 9.020000e+02, double 9.030000e+02, double 9.040000e+02, double 9.050000e+02, double 9.060000e+02, double 9.070000e+02, double 9.080000e+02, double 9.090000e+02, double 9.100000e+02, double 9.110000e+02, double 9.120000e+02, double 9.130000e+02, double 9.140000e+02, double 9.150000e+02, double 9.160000e+02, double 9.170000e+02, double 9.180000e+02, double 9.190000e+02, double 9.200000e+02, double 9.210000e+02, double 9.220000e+02, double 9.230000e+02, double 9.240000e+02, double 9.250000e+02, double 9.260000e+02, double 9.270000e+02, double 9.280000e+02, double 9.290000e+02, double 9.300000e+02, double 9.310000e+02, double 9.320000e+02, double 9.330000e+02, double 9.340000e+02, double 9.350000e+02, double 9.360000e+02, double 9.370000e+02, double 9.380000e+02, double 9.390000e+02, double 9.400000e+02, double 9.410000e+02, double 9.420000e+02, double 9.430000e+02, double 9.440000e+02, double 9.450000e+02, double 9.460000e+02, double 9.470000e+02, double 9.480000e+02, double 9.490000e+02, double 9.500000e+02, double 9.510000e+02, double 9.520000e+02, double 9.530000e+02, double 9.540000e+02, double 9.550000e+02, double 9.560000e+02, double 9.570000e+02, double 9.580000e+02, double 9.590000e+02, double 9.600000e+02, double 9.610000e+02, double 9.620000e+02, double 9.630000e+02, double 9.640000e+02, double 9.650000e+02, double 9.660000e+02, double 9.670000e+02, double 9.680000e+02, double 9.690000e+02, double 9.700000e+02, double 9.710000e+02, double 9.720000e+02, double 9.730000e+02, double 9.740000e+02, double 9.750000e+02, double 9.760000e+02, double 9.770000e+02, double 9.780000e+02, double 9.790000e+02, double 9.800000e+02, double 9.810000e+02, double 9.820000e+02, double 9.830000e+02, double 9.840000e+02, double 9.850000e+02, double 9.860000e+02, double 9.870000e+02, double 9.880000e+02, double 9.890000e+02, double 9.900000e+02, double 9.910000e+02, double 9.920000e+02, double 9.930000e+02, double 9.940000e+02, double 9.950000e+02, double 9.960000e+02, double 9.970000e+02, double 9.980000e+02, double 9.990000e+02, double 1.000000e+03, double 1.001000e+03, double 1.002000e+03, double 1.003000e+03, double 1.004000e+03, double 1.005000e+03, double 1.006000e+03, double 1.007000e+03, double 1.008000e+03, double 1.009000e+03, double 1.010000e+03, double 1.011000e+03, double 1.012000e+03, double 1.013000e+03, double 1.014000e+03, double 1.015000e+03, double 1.016000e+03, double 1.017000e+03, double 1.018000e+03, double 1.019000e+03, double 1.020000e+03, double 1.021000e+03, double 1.022000e+03, double 1.023000e+03, double 1.024000e+03, double 1.025000e+03, double 1.026000e+03, double 1.027000e+03, double 1.028000e+03, double 1.029000e+03, double 1.030000e+03, double 1.031000e+03, double 1.032000e+03, double 1.033000e+03, double 1.034000e+03, double 1.035000e+03, double 1.036000e+03, double 1.037000e+03, double 1.038000e+03, double 1.039000e+03, double 1.040000e+03, double 1.041000e+03, double 1.042000e+03, double 1.043000e+03, double 1.044000e+03, double 1.045000e+03, double 1.046000e+03, double 1.047000e+03, double 1.048000e+03, double 1.049000e+03, double 1.050000e+03, double 1.051000e+03, double 1.052000e+03, double 1.053000e+03, double 1.054000e+03, double 1.055000e+03, double 1.056000e+03, double 1.057000e+03, double 1.058000e+03, double 1.059000e+03, double 1.060000e+03, double 1.061000e+03, double 1.062000e+03, double 1.063000e+03, double 1.064000e+03, double 1.065000e+03, double 1.066000e+03, double 1.067000e+03, double 1.068000e+03, double 1.069000e+03, double 1.070000e+03, double 1.071000e+03, double 1.072000e+03, double 1.073000e+03, double 1.074000e+03, double 1.075000e+03, double 1.076000e+03, double 1.077000e+03, double 1.078000e+03, double 1.079000e+03, double 1.080000e+03, double 1.081000e+03, double 1.082000e+03, double 1.083000e+03, double 1.084000e+03, double 1.085000e+03, double 1.086000e+03, double 1.087000e+03, double 1.088000e+03, double 1.089000e+03, double 1.090000e+03, double 1.091000e+03, double 1.092000e+03, double 1.093000e+03, double 1.094000e+03, double 1.095000e+03, double 1.096000e+03, double 1.097000e+03, double 1.098000e+03, double 1.099000e+03, double 1.100000e+03, double 1.101000e+03, double 1.102000e+03, double 1.103000e+03, double 1.104000e+03, double 1.105000e+03, double 1.106000e+03, double 1.107000e+03, double 1.108000e+03, double 1.109000e+03, double 1.110000e+03, double 1.111000e+03, double 1.112000e+03, double 1.113000e+03, double 1.114000e+03, double 1.115000e+03, double 1.116000e+03, double 1.117000e+03, double 1.118000e+03, double 1.119000e+03, double 1.120000e+03, double 1.121000e+03, double 1.122000e+03, double 1.123000e+03, double 1.124000e+03, double 1.125000e+03, double 1.126000e+03, double 1.127000e+03, double 1.128000e+03, double 1.129000e+03, double 1.130000e+03, double 1.131000e+03, double 1.132000e+03, double 1.133000e+03, double 1.134000e+03, double 1.135000e+03, double 1.136000e+03, double 1.137000e+03, double 1.138000e+03, double 1.139000e+03, double 1.140000e+03, double 1.141000e+03, double 1.142000e+03, double 1.143000e+03, double 1.144000e+03, double 1.145000e+03, double 1.146000e+03, double 1.147000e+03, double 1.148000e+03, double 1.149000e+03, double 1.150000e+03, double 1.151000e+03, double 1.152000e+03, double 1.153000e+03, double 1.154000e+03, double 1.155000e+03, double 1.156000e+03, double 1.157000e+03, double 1.158000e+03, double 1.159000e+03, double 1.160000e+03, double 1.161000e+03, double 1.162000e+03, double 1.163000e+03, double 1.164000e+03, double 1.165000e+03, double 1.166000e+03, double 1.167000e+03, double 1.168000e+03, double 1.169000e+03, double 1.170000e+03, double 1.171000e+03, double 1.172000e+03, double 1.173000e+03, double 1.174000e+03, double 1.175000e+03, double 1.176000e+03, double 1.177000e+03, double 1.178000e+03, double 1.179000e+03, double 1.180000e+03, double 1.181000e+03, double 1.182000e+03, double 1.183000e+03, double 1.184000e+03, double 1.185000e+03, double 1.186000e+03, double 1.187000e+03, double 1.188000e+03, double 1.189000e+03, double 1.190000e+03, double 1.191000e+03, double 1.192000e+03, double 1.193000e+03, double 1.194000e+03, double 1.195000e+03, double 1.196000e+03, double 1.197000e+03, double 1.198000e+03, double 1.199000e+03, double 1.200000e+03, double 1.201000e+03, double 1.202000e+03, double 1.203000e+03, double 1.204000e+03, double 1.205000e+03, double 1.206000e+03, double 1.207000e+03, double 1.208000e+03, double 1.209000e+03, double 1.210000e+03, double 1.211000e+03, double 1.212000e+03, double 1.213000e+03, double 1.214000e+03, double 1.215000e+03, double 1.216000e+03, double 1.217000e+03, double 1.218000e+03, double 1.219000e+03, double 1.220000e+03, double 1.221000e+03, double 1.222000e+03, double 1.223000e+03, double 1.224000e+03, double 1.225000e+03, double 1.226000e+03, double 1.227000e+03, double 1.228000e+03, double 1.229000e+03, double 1.230000e+03, double 1.231000e+03, double 1.232000e+03, double 1.233000e+03, double 1.234000e+03, double 1.235000e+03, double 1.236000e+03, double 1.237000e+03, double 1.238000e+03, double 1.239000e+03, double 1.240000e+03, double 1.241000e+03, double 1.242000e+03, double 1.243000e+03, double 1.244000e+03, double 1.245000e+03, double 1.246000e+03, double 1.247000e+03, double 1.248000e+03, double 1.249000e+03, double 1.250000e+03, double 1.251000e+03, double 1.252000e+03, double 1.253000e+03, double 1.254000e+03, double 1.255000e+03, double 1.256000e+03, double 1.257000e+03, double 1.258000e+03, double 1.259000e+03, double 1.260000e+03, double 1.261000e+03, double 1.262000e+03, double 1.263000e+03, double 1.264000e+03, double 1.265000e+03, double 1.266000e+03, double 1.267000e+03, double 1.268000e+03, double 1.269000e+03, double 1.270000e+03, double 1.271000e+03, double 1.272000e+03, double 1.273000e+03, double 1.274000e+03, double 1.275000e+03, double 1.276000e+03, double 1.277000e+03, double 1.278000e+03, double 1.279000e+03, double 1.280000e+03, double 1.281000e+03, double 1.282000e+03, double 1.283000e+03, double 1.284000e+03, double 1.285000e+03, double 1.286000e+03, double 1.287000e+03, double 1.288000e+03, double 1.289000e+03, double 1.290000e+03, double 1.291000e+03, double 1.292000e+03, double 1.293000e+03, double 1.294000e+03, double 1.295000e+03, double 1.296000e+03, double 1.297000e+03, double 1.298000e+03, double 1.299000e+03, double 1.300000e+03, double 1.301000e+03, double 1.302000e+03, double 1.303000e+03, double 1.304000e+03, double 1.305000e+03, double 1.306000e+03, double 1.307000e+03, double 1.308000e+03, double 1.309000e+03, double 1.310000e+03, double 1.311000e+03, double 1.312000e+03, double 1.313000e+03, double 1.314000e+03, double 1.315000e+03, double 1.316000e+03, double 1.317000e+03, double 1.318000e+03, double 1.319000e+03, double 1.320000e+03, double 1.321000e+03, double 1.322000e+03, double 1.323000e+03, double 1.324000e+03, double 1.325000e+03, double 1.326000e+03, double 1.327000e+03, double 1.328000e+03, double 1.329000e+03, double 1.330000e+03, double 1.331000e+03, double 1.332000e+03, double 1.333000e+03, double 1.334000e+03, double 1.335000e+03, double 1.336000e+03, double 1.337000e+03, double 1.338000e+03, double 1.339000e+03, double 1.340000e+03, double 1.341000e+03, double 1.342000e+03, double 1.343000e+03, double 1.344000e+03, double 1.345000e+03, double 1.346000e+03, double 1.347000e+03, double 1.348000e+03, double 1.349000e+03, double 1.350000e+03, double 1.351000e+03, double 1.352000e+03, double 1.353000e+03, double 1.354000e+03, double 1.355000e+03, double 1.356000e+03, double 1.357000e+03, double 1.358000e+03, double 1.359000e+03, double 1.360000e+03, double 1.361000e+03, double 1.362000e+03, double 1.363000e+03, double 1.364000e+03, double 1.365000e+03, double 1.366000e+03, double 1.367000e+03, double 1.368000e+03, double 1.369000e+03, double 1.370000e+03, double 1.371000e+03, double 1.372000e+03, double 1.373000e+03, double 1.374000e+03, double 1.375000e+03, double 1.376000e+03, double 1.377000e+03, double 1.378000e+03, double 1.379000e+03, double 1.380000e+03, double 1.381000e+03, double 1.382000e+03, double 1.383000e+03, double 1.384000e+03, double 1.385000e+03, double 1.386000e+03, double 1.387000e+03, double 1.388000e+03, double 1.389000e+03, double 1.390000e+03, double 1.391000e+03, double 1.392000e+03, double 1.393000e+03, double 1.394000e+03, double 1.395000e+03, double 1.396000e+03, double 1.397000e+03, double 1.398000e+03, double 1.399000e+03, double 1.400000e+03, double 1.401000e+03, double 1.402000e+03, double 1.403000e+03, double 1.404000e+03, double 1.405000e+03, double 1.406000e+03, double 1.407000e+03, double 1.408000e+03, double 1.409000e+03, double 1.410000e+03, double 1.411000e+03, double 1.412000e+03, double 1.413000e+03, double 1.414000e+03, double 1.415000e+03, double 1.416000e+03, double 1.417000e+03, double 1.418000e+03, double 1.419000e+03, double 1.420000e+03, double 1.421000e+03, double 1.422000e+03, double 1.423000e+03, double 1.424000e+03, double 1.425000e+03, double 1.426000e+03, double 1.427000e+03, double 1.428000e+03, double 1.429000e+03, double 1.430000e+03, double 1.431000e+03, double 1.432000e+03, double 1.433000e+03, double 1.434000e+03, double 1.435000e+03, double 1.436000e+03, double 1.437000e+03, double 1.438000e+03, double 1.439000e+03, double 1.440000e+03, double 1.441000e+03, double 1.442000e+03, double 1.443000e+03, double 1.444000e+03, double 1.445000e+03, double 1.446000e+03, double 1.447000e+03, double 1.448000e+03, double 1.449000e+03, double 1.450000e+03, double 1.451000e+03, double 1.452000e+03, double 1.453000e+03, double 1.454000e+03, double 1.455000e+03, double 1.456000e+03, double 1.457000e+03, double 1.458000e+03, double 1.459000e+03, double 1.460000e+03, double 1.461000e+03, double 1.462000e+03, double 1.463000e+03, double 1.464000e+03, double 1.465000e+03, double 1.466000e+03, double 1.467000e+03, double 1.468000e+03, double 1.469000e+03, double 1.470000e+03, double 1.471000e+03, double 1.472000e+03, double 1.473000e+03, double 1.474000e+03, double 1.475000e+03, double 1.476000e+03, double 1.477000e+03, double 1.478000e+03, double 1.479000e+03, double 1.480000e+03, double 1.481000e+03, double 1.482000e+03, double 1.483000e+03, double 1.484000e+03, double 1.485000e+03, double 1.486000e+03, double 1.487000e+03, double 1.488000e+03, double 1.489000e+03, double 1.490000e+03, double 1.491000e+03, double 1.492000e+03, double 1.493000e+03, double 1.494000e+03, double 1.495000e+03, double 1.496000e+03, double 1.497000e+03, double 1.498000e+03, double 1.499000e+03, double 1.500000e+03, double 1.501000e+03, double 1.502000e+03, double 1.503000e+03, double 1.504000e+03, double 1.505000e+03, double 1.506000e+03, double 1.507000e+03, double 1.508000e+03, double 1.509000e+03, double 1.510000e+03, double 1.511000e+03, double 1.512000e+03, double 1.513000e+03, double 1.514000e+03, double 1.515000e+03, double 1.516000e+03, double 1.517000e+03, double 1.518000e+03, double 1.519000e+03, double 1.520000e+03, double 1.521000e+03, double 1.522000e+03, double 1.523000e+03, double 1.524000e+03, double 1.525000e+03, double 1.526000e+03, double 1.527000e+03, double 1.528000e+03, double 1.529000e+03, double 1.530000e+03, double 1.531000e+03, double 1.532000e+03, double 1.533000e+03, double 1.534000e+03, double 1.535000e+03, double 1.536000e+03, double 1.537000e+03, double 1.538000e+03, double 1.539000e+03, double 1.540000e+03, double 1.541000e+03, double 1.542000e+03, double 1.543000e+03, double 1.544000e+03, double 1.545000e+03, double 1.546000e+03, double 1.547000e+03, double 1.548000e+03, double 1.549000e+03, double 1.550000e+03, double 1.551000e+03, double 1.552000e+03, double 1.553000e+03, double 1.554000e+03, double 1.555000e+03, double 1.556000e+03, double 1.557000e+03, double 1.558000e+03, double 1.559000e+03, double 1.560000e+03, double 1.561000e+03, double 1.562000e+03, double 1.563000e+03, double 1.564000e+03, double 1.565000e+03, double 1.566000e+03, double 1.567000e+03, double 1.568000e+03, double 1.569000e+03, double 1.570000e+03, double 1.571000e+03, double 1.572000e+03, double 1.573000e+03, double 1.574000e+03, double 1.575000e+03, double 1.576000e+03, double 1.577000e+03, double 1.578000e+03, double 1.579000e+03, double 1.580000e+03, double 1.581000e+03, double 1.582000e+03, double 1.583000e+03, double 1.584000e+03, double 1.585000e+03, double 1.586000e+03, double 1.587000e+03, double 1.588000e+03, double 1.589000e+03, double 1.590000e+03, double 1.591000e+03, double 1.592000e+03, double 1.593000e+03, double 1.594000e+03, double 1.595000e+03, double 1.596000e+03, double 1.597000e+03, double 1.598000e+03, double 1.599000e+03, double 1.600000e+03, double 1.601000e+03, double 1.602000e+03, double 1.603000e+03, double 1.604000e+03, double 1.605000e+03, double 1.606000e+03, double 1.607000e+03, double 1.608000e+03, double 1.609000e+03, double 1.610000e+03, double 1.611000e+03, double 1.612000e+03, double 1.613000e+03, double 1.614000e+03, double 1.615000e+03, double 1.616000e+03, double 1.617000e+03, double 1.618000e+03, double 1.619000e+03, double 1.620000e+03, double 1.621000e+03, double 1.622000e+03, double 1.623000e+03, double 1.624000e+03, double 1.625000e+03, double 1.626000e+03, double 1.627000e+03, double 1.628000e+03, double 1.629000e+03, double 1.630000e+03, double 1.631000e+03, double 1.632000e+03, double 1.633000e+03, double 1.634000e+03, double 1.635000e+03, double 1.636000e+03, double 1.637000e+03, double 1.638000e+03, double 1.639000e+03, double 1.640000e+03, double 1.641000e+03, double 1.642000e+03, double 1.643000e+03, double 1.644000e+03, double 1.645000e+03, double 1.646000e+03, double 1.647000e+03, double 1.648000e+03, double 1.649000e+03, double 1.650000e+03, double 1.651000e+03, double 1.652000e+03, double 1.653000e+03, double 1.654000e+03, double 1.655000e+03, double 1.656000e+03, double 1.657000e+03, double 1.658000e+03, double 1.659000e+03, double 1.660000e+03, double 1.661000e+03, double 1.662000e+03, double 1.663000e+03, double 1.664000e+03, double 1.665000e+03, double 1.666000e+03, double 1.667000e+03, double 1.668000e+03, double 1.669000e+03, double 1.670000e+03, double 1.671000e+03, double 1.672000e+03, double 1.673000e+03, double 1.674000e+03, double 1.675000e+03, double 1.676000e+03, double 1.677000e+03, double 1.678000e+03, double 1.679000e+03, double 1.680000e+03, double 1.681000e+03, double 1.682000e+03, double 1.683000e+03, double 1.684000e+03, double 1.685000e+03, double 1.686000e+03, double 1.687000e+03, double 1.688000e+03, double 1.689000e+03, double 1.690000e+03, double 1.691000e+03, double 1.692000e+03, double 1.693000e+03, double 1.694000e+03, double 1.695000e+03, double 1.696000e+03, double 1.697000e+03, double 1.698000e+03, double 1.699000e+03, double 1.700000e+03, double 1.701000e+03, double 1.702000e+03, double 1.703000e+03, double 1.704000e+03, double 1.705000e+03, double 1.706000e+03, double 1.707000e+03, double 1.708000e+03, double 1.709000e+03, double 1.710000e+03, double 1.711000e+03, double 1.712000e+03, double 1.713000e+03, double 1.714000e+03, double 1.715000e+03, double 1.716000e+03, double 1.717000e+03, double 1.718000e+03, double 1.719000e+03, double 1.720000e+03, double 1.721000e+03, double 1.722000e+03, double 1.723000e+03, double 1.724000e+03, double 1.725000e+03, double 1.726000e+03, double 1.727000e+03, double 1.728000e+03, double 1.729000e+03, double 1.730000e+03, double 1.731000e+03, double 1.732000e+03, double 1.733000e+03, double 1.734000e+03, double 1.735000e+03, double 1.736000e+03, double 1.737000e+03, double 1.738000e+03, double 1.739000e+03, double 1.740000e+03, double 1.741000e+03, double 1.742000e+03, double 1.743000e+03, double 1.744000e+03, double 1.745000e+03, double 1.746000e+03, double 1.747000e+03, double 1.748000e+03, double 1.749000e+03, double 1.750000e+03, double 1.751000e+03, double 1.752000e+03, double 1.753000e+03, double 1.754000e+03, double 1.755000e+03, double 1.756000e+03, double 1.757000e+03, double 1.758000e+03, double 1.759000e+03, double 1.760000e+03, double 1.761000e+03, double 1.762000e+03, double 1.763000e+03, double 1.764000e+03, double 1.765000e+03, double 1.766000e+03, double 1.767000e+03, double 1.768000e+03, double 1.769000e+03, double 1.770000e+03, double 1.771000e+03, double 1.772000e+03, double 1.773000e+03, double 1.774000e+03, double 1.775000e+03, double 1.776000e+03, double 1.777000e+03, double 1.778000e+03, double 1.779000e+03, double 1.780000e+03, double 1.781000e+03, double 1.782000e+03, double 1.783000e+03, double 1.784000e+03, double 1.785000e+03, double 1.786000e+03, double 1.787000e+03, double 1.788000e+03, double 1.789000e+03, double 1.790000e+03, double 1.791000e+03, double 1.792000e+03, double 1.793000e+03, double 1.794000e+03, double 1.795000e+03, double 1.796000e+03, double 1.797000e+03, double 1.798000e+03, double 1.799000e+03, double 1.800000e+03, double 1.801000e+03, double 1.802000e+03, double 1.803000e+03, double 1.804000e+03, double 1.805000e+03, double 1.806000e+03, double 1.807000e+03, double 1.808000e+03, double 1.809000e+03, double 1.810000e+03, double 1.811000e+03, double 1.812000e+03, double 1.813000e+03, double 1.814000e+03, double 1.815000e+03, double 1.816000e+03, double 1.817000e+03, double 1.818000e+03, double 1.819000e+03, double 1.820000e+03, double 1.821000e+03, double 1.822000e+03, double 1.823000e+03, double 1.824000e+03, double 1.825000e+03, double 1.826000e+03, double 1.827000e+03, double 1.828000e+03, double 1.829000e+03, double 1.830000e+03, double 1.831000e+03, double 1.832000e+03, double 1.833000e+03, double 1.834000e+03, double 1.835000e+03, double 1.836000e+03, double 1.837000e+03, double 1.838000e+03, double 1.839000e+03, double 1.840000e+03, double 1.841000e+03, double 1.842000e+03, double 1.843000e+03, double 1.844000e+03, double 1.845000e+03, double 1.846000e+03, double 1.847000e+03, double 1.848000e+03, double 1.849000e+03, double 1.850000e+03, double 1.851000e+03, double 1.852000e+03, double 1.853000e+03, double 1.854000e+03, double 1.855000e+03, double 1.856000e+03, double 1.857000e+03, double 1.858000e+03, double 1.859000e+03, double 1.860000e+03, double 1.861000e+03, double 1.862000e+03, double 1.863000e+03, double 1.864000e+03, double 1.865000e+03, double 1.866000e+03, double 1.867000e+03, double 1.868000e+03, double 1.869000e+03, double 1.870000e+03, double 1.871000e+03, double 1.872000e+03, double 1.873000e+03, double 1.874000e+03, double 1.875000e+03, double 1.876000e+03, double 1.877000e+03, double 1.878000e+03, double 1.879000e+03, double 1.880000e+03, double 1.881000e+03, double 1.882000e+03, double 1.883000e+03, double 1.884000e+03, double 1.885000e+03, double 1.886000e+03, double 1.887000e+03, double 1.888000e+03, double 1.889000e+03, double 1.890000e+03, double 1.891000e+03, double 1.892000e+03, double 1.893000e+03, double 1.894000e+03, double 1.895000e+03, double 1.896000e+03, double 1.897000e+03, double 1.898000e+03, double 1.899000e+03, double 1.900000e+03, double 1.901000e+03, double 1.902000e+03, double 1.903000e+03, double 1.904000e+03, double 1.905000e+03, double 1.906000e+03, double 1.907000e+03, double 1.908000e+03, double 1.909000e+03, double 1.910000e+03, double 1.911000e+03, double 1.912000e+03, double 1.913000e+03, double 1.914000e+03, double 1.915000e+03, double 1.916000e+03, double 1.917000e+03, double 1.918000e+03, double 1.919000e+03, double 1.920000e+03, double 1.921000e+03, double 1.922000e+03, double 1.923000e+03, double 1.924000e+03, double 1.925000e+03, double 1.926000e+03, double 1.927000e+03, double 1.928000e+03, double 1.929000e+03, double 1.930000e+03, double 1.931000e+03, double 1.932000e+03, double 1.933000e+03, double 1.934000e+03, double 1.935000e+03, double 1.936000e+03, double 1.937000e+03, double 1.938000e+03, double 1.939000e+03, double 1.940000e+03, double 1.941000e+03, double 1.942000e+03, double 1.943000e+03, double 1.944000e+03, double 1.945000e+03, double 1.946000e+03, double 1.947000e+03, double 1.948000e+03, double 1.949000e+03, double 1.950000e+03, double 1.951000e+03, double 1.952000e+03, double 1.953000e+03, double 1.954000e+03, double 1.955000e+03, double 1.956000e+03, double 1.957000e+03, double 1.958000e+03, double 1.959000e+03, double 1.960000e+03, double 1.961000e+03, double 1.962000e+03, double 1.963000e+03, double 1.964000e+03, double 1.965000e+03, double 1.966000e+03, double 1.967000e+03, double 1.968000e+03, double 1.969000e+03, double 1.970000e+03, double 1.971000e+03, double 1.972000e+03, double 1.973000e+03, double 1.974000e+03, double 1.975000e+03, double 1.976000e+03, double 1.977000e+03, double 1.978000e+03, double 1.979000e+03, double 1.980000e+03, double 1.981000e+03, double 1.982000e+03, double 1.983000e+03, double 1.984000e+03, double 1.985000e+03, double 1.986000e+03, double 1.987000e+03, double 1.988000e+03, double 1.989000e+03, double 1.990000e+03, double 1.991000e+03, double 1.992000e+03, double 1.993000e+03, double 1.994000e+03, double 1.995000e+03, double 1.996000e+03, double 1.997000e+03, double 1.998000e+03, double 1.999000e+03, double 2.000000e+03, double 2.001000e+03, double 2.002000e+03, double 2.003000e+03, double 2.004000e+03, double 2.005000e+03, double 2.006000e+03, double 2.007000e+03, double 2.008000e+03, double 2.009000e+03, double 2.010000e+03, double 2.011000e+03, double 2.012000e+03, double 2.013000e+03, double 2.014000e+03, double 2.015000e+03, double 2.016000e+03, double 2.017000e+03, double 2.018000e+03, double 2.019000e+03, double 2.020000e+03, double 2.021000e+03, double 2.022000e+03, double 2.023000e+03, double 2.024000e+03, double 2.025000e+03, double 2.026000e+03, double 2.027000e+03, double 2.028000e+03, double 2.029000e+03, double 2.030000e+03, double 2.031000e+03, double 2.032000e+03, double 2.033000e+03, double 2.034000e+03, double 2.035000e+03, double 2.036000e+03, double 2.037000e+03, double 2.038000e+03, double 2.039000e+03, double 2.040000e+03, double 2.041000e+03, double 2.042000e+03, double 2.043000e+03, double 2.044000e+03, double 2.045000e+03, double 2.046000e+03, double 2.047000e+03, double 2.048000e+03, double 2.049000e+03, double 2.050000e+03, double 2.051000e+03, double 2.052000e+03, double 2.053000e+03, double 2.054000e+03, double 2.055000e+03, double 2.056000e+03, double 2.057000e+03, double 2.058000e+03, double 2.059000e+03, double 2.060000e+03, double 2.061000e+03, double 2.062000e+03, double 2.063000e+03, double 2.064000e+03, double 2.065000e+03, double 2.066000e+03, double 2.067000e+03, double 2.068000e+03, double 2.069000e+03, double 2.070000e+03, double 2.071000e+03, double 2.072000e+03, double 2.073000e+03, double 2.074000e+03, double 2.075000e+03, double 2.076000e+03, double 2.077000e+03, double 2.078000e+03, double 2.079000e+03, double 2.080000e+03, double 2.081000e+03, double 2.082000e+03, double 2.083000e+03, double 2.084000e+03, double 2.085000e+03, double 2.086000e+03, double 2.087000e+03, double 2.088000e+03, double 2.089000e+03, double 2.090000e+03, double 2.091000e+03, double 2.092000e+03, double 2.093000e+03, double 2.094000e+03, double 2.095000e+03, double 2.096000e+03, double 2.097000e+03, double 2.098000e+03, double 2.099000e+03, double 2.100000e+03, double 2.101000e+03, double 2.102000e+03, double 2.103000e+03, double 2.104000e+03, double 2.105000e+03, double 2.106000e+03, double 2.107000e+03, double 2.108000e+03, double 2.109000e+03, double 2.110000e+03, double 2.111000e+03, double 2.112000e+03, double 2.113000e+03, double 2.114000e+03, double 2.115000e+03, double 2.116000e+03, double 2.117000e+03, double 2.118000e+03, double 2.119000e+03, double 2.120000e+03, double 2.121000e+03, double 2.122000e+03, double 2.123000e+03, double 2.124000e+03, double 2.125000e+03, double 2.126000e+03, double 2.127000e+03, double 2.128000e+03, double 2.129000e+03, double 2.130000e+03, double 2.131000e+03, double 2.132000e+03, double 2.133000e+03, double 2.134000e+03, double 2.135000e+03, double 2.136000e+03, double 2.137000e+03, double 2.138000e+03, double 2.139000e+03, double 2.140000e+03, double 2.141000e+03, double 2.142000e+03, double 2.143000e+03, double 2.144000e+03, double 2.145000e+03, double 2.146000e+03, double 2.147000e+03, double 2.148000e+03, double 2.149000e+03, double 2.150000e+03, double 2.151000e+03, double 2.152000e+03, double 2.153000e+03, double 2.154000e+03, double 2.155000e+03, double 2.156000e+03, double 2.157000e+03, double 2.158000e+03, double 2.159000e+03, double 2.160000e+03, double 2.161000e+03, double 2.162000e+03, double 2.163000e+03, double 2.164000e+03, double 2.165000e+03, double 2.166000e+03, double 2.167000e+03, double 2.168000e+03, double 2.169000e+03, double 2.170000e+03, double 2.171000e+03, double 2.172000e+03, double 2.173000e+03, double 2.174000e+03, double 2.175000e+03, double 2.176000e+03, double 2.177000e+03, double 2.178000e+03, double 2.179000e+03, double 2.180000e+03, double 2.181000e+03, double 2.182000e+03, double 2.183000e+03, double 2.184000e+03, double 2.185000e+03, double 2.186000e+03, double 2.187000e+03, double 2.188000e+03, double 2.189000e+03, double 2.190000e+03, double 2.191000e+03, double 2.192000e+03, double 2.193000e+03, double 2.194000e+03, double 2.195000e+03, double 2.196000e+03, double 2.197000e+03, double 2.198000e+03, double 2.199000e+03, double 2.200000e+03, double 2.201000e+03, double 2.202000e+03, double 2.203000e+03, double 2.204000e+03, double 2.205000e+03, double 2.206000e+03, double 2.207000e+03, double 2.208000e+03, double 2.209000e+03, double 2.210000e+03, double 2.211000e+03, double 2.212000e+03, double 2.213000e+03, double 2.214000e+03, double 2.215000e+03, double 2.216000e+03, double 2.217000e+03, double 2.218000e+03, double 2.219000e+03, double 2.220000e+03, double 2.221000e+03, double 2.222000e+03, double 2.223000e+03, double 2.224000e+03, double 2.225000e+03, double 2.226000e+03, double 2.227000e+03, double 2.228000e+03, double 2.229000e+03, double 2.230000e+03, double 2.231000e+03, double 2.232000e+03, double 2.233000e+03, double 2.234000e+03, double 2.235000e+03, double 2.236000e+03, double 2.237000e+03, double 2.238000e+03, double 2.239000e+03, double 2.240000e+03, double 2.241000e+03, double 2.242000e+03, double 2.243000e+03, double 2.244000e+03, double 2.245000e+03, double 2.246000e+03, double 2.247000e+03, double 2.248000e+03, double 2.249000e+03, double 2.250000e+03, double 2.251000e+03, double 2.252000e+03, double 2.253000e+03, double 2.254000e+03, double 2.255000e+03, double 2.256000e+03, double 2.257000e+03, double 2.258000e+03, double 2.259000e+03, double 2.260000e+03, double 2.261000e+03, double 2.262000e+03, double 2.263000e+03, double 2.264000e+03, double 2.265000e+03, double 2.266000e+03, double 2.267000e+03, double 2.268000e+03, double 2.269000e+03, double 2.270000e+03, double 2.271000e+03, double 2.272000e+03, double 2.273000e+03, double 2.274000e+03, double 2.275000e+03, double 2.276000e+03, double 2.277000e+03, double 2.278000e+03, double 2.279000e+03, double 2.280000e+03, double 2.281000e+03, double 2.282000e+03, double 2.283000e+03, double 2.284000e+03, double 2.285000e+03, double 2.286000e+03, double 2.287000e+03, double 2.288000e+03, double 2.289000e+03, double 2.290000e+03, double 2.291000e+03, double 2.292000e+03, double 2.293000e+03, double 2.294000e+03, double 2.295000e+03, double 2.296000e+03, double 2.297000e+03, double 2.298000e+03, double 2.299000e+03, double 2.300000e+03, double 2.301000e+03, double 2.302000e+03, double 2.303000e+03, double 2.304000e+03, double 2.305000e+03, double 2.306000e+03, double 2.307000e+03, double 2.308000e+03, double 2.309000e+03, double 2.310000e+03, double 2.311000e+03, double 2.312000e+03, double 2.313000e+03, double 2.314000e+03, double 2.315000e+03, double 2.316000e+03, double 2.317000e+03, double 2.318000e+03, double 2.319000e+03, double 2.320000e+03, double 2.321000e+03, double 2.322000e+03, double 2.323000e+03, double 2.324000e+03, double 2.325000e+03, double 2.326000e+03, double 2.327000e+03, double 2.328000e+03, double 2.329000e+03, double 2.330000e+03, double 2.331000e+03, double 2.332000e+03, double 2.333000e+03, double 2.334000e+03, double 2.335000e+03, double 2.336000e+03, double 2.337000e+03, double 2.338000e+03, double 2.339000e+03, double 2.340000e+03, double 2.341000e+03, double 2.342000e+03, double 2.343000e+03, double 2.344000e+03, double 2.345000e+03, double 2.346000e+03, double 2.347000e+03, double 2.348000e+03, double 2.349000e+03, double 2.350000e+03, double 2.351000e+03, double 2.352000e+03, double 2.353000e+03, double 2.354000e+03, double 2.355000e+03, double 2.356000e+03, double 2.357000e+03, double 2.358000e+03, double 2.359000e+03, double 2.360000e+03, double 2.361000e+03, double 2.362000e+03, double 2.363000e+03, double 2.364000e+03, double 2.365000e+03, double 2.366000e+03, double 2.367000e+03, double 2.368000e+03, double 2.369000e+03, double 2.370000e+03, double 2.371000e+03, double 2.372000e+03, double 2.373000e+03, double 2.374000e+03, double 2.375000e+03, double 2.376000e+03, double 2.377000e+03, double 2.378000e+03, double 2.379000e+03, double 2.380000e+03, double 2.381000e+03, double 2.382000e+03, double 2.383000e+03, double 2.384000e+03, double 2.385000e+03, double 2.386000e+03, double 2.387000e+03, double 2.388000e+03, double 2.389000e+03, double 2.390000e+03, double 2.391000e+03, double 2.392000e+03, double 2.393000e+03, double 2.394000e+03, double 2.395000e+03, double 2.396000e+03, double 2.397000e+03, double 2.398000e+03, double 2.399000e+03, double 2.400000e+03, double 2.401000e+03, double 2.402000e+03, double 2.403000e+03, double 2.404000e+03, double 2.405000e+03, double 2.406000e+03, double 2.407000e+03, double 2.408000e+03, double 2.409000e+03, double 2.410000e+03, double 2.411000e+03, double 2.412000e+03, double 2.413000e+03, double 2.414000e+03, double 2.415000e+03, double 2.416000e+03, double 2.417000e+03, double 2.418000e+03, double 2.419000e+03, double 2.420000e+03, double 2.421000e+03, double 2.422000e+03, double 2.423000e+03, double 2.424000e+03, double 2.425000e+03, double 2.426000e+03, double 2.427000e+03, double 2.428000e+03, double 2.429000e+03, double 2.430000e+03, double 2.431000e+03, double 2.432000e+03, double 2.433000e+03, double 2.434000e+03, double 2.435000e+03, double 2.436000e+03, double 2.437000e+03, double 2.438000e+03, double 2.439000e+03, double 2.440000e+03, double 2.441000e+03, double 2.442000e+03, double 2.443000e+03, double 2.444000e+03, double 2.445000e+03, double 2.446000e+03, double 2.447000e+03, double 2.448000e+03, double 2.449000e+03, double 2.450000e+03, double 2.451000e+03, double 2.452000e+03, double 2.453000e+03, double 2.454000e+03, double 2.455000e+03, double 2.456000e+03, double 2.457000e+03, double 2.458000e+03, double 2.459000e+03, double 2.460000e+03, double 2.461000e+03, double 2.462000e+03, double 2.463000e+03, double 2.464000e+03, double 2.465000e+03, double 2.466000e+03, double 2.467000e+03, double 2.468000e+03, double 2.469000e+03, double 2.470000e+03, double 2.471000e+03, double 2.472000e+03, double 2.473000e+03, double 2.474000e+03, double 2.475000e+03, double 2.476000e+03, double 2.477000e+03, double 2.478000e+03, double 2.479000e+03, double 2.480000e+03, double 2.481000e+03, double 2.482000e+03, double 2.483000e+03, double 2.484000e+03, double 2.485000e+03, double 2.486000e+03, double 2.487000e+03, double 2.488000e+03, double 2.489000e+03, double 2.490000e+03, double 2.491000e+03, double 2.492000e+03, double 2.493000e+03, double 2.494000e+03, double 2.495000e+03, double 2.496000e+03, double 2.497000e+03, double 2.498000e+03, double 2.499000e+03, double 2.500000e+03, double 2.501000e+03, double 2.502000e+03, double 2.503000e+03, double 2.504000e+03, double 2.505000e+03, double 2.506000e+03, double 2.507000e+03, double 2.508000e+03, double 2.509000e+03, double 2.510000e+03, double 2.511000e+03, double 2.512000e+03, double 2.513000e+03, double 2.514000e+03, double 2.515000e+03, double 2.516000e+03, double 2.517000e+03, double 2.518000e+03, double 2.519000e+03, double 2.520000e+03, double 2.521000e+03, double 2.522000e+03, double 2.523000e+03, double 2.524000e+03, double 2.525000e+03, double 2.526000e+03, double 2.527000e+03, double 2.528000e+03, double 2.529000e+03, double 2.530000e+03, double 2.531000e+03, double 2.532000e+03, double 2.533000e+03, double 2.534000e+03, double 2.535000e+03, double 2.536000e+03, double 2.537000e+03, double 2.538000e+03, double 2.539000e+03, double 2.540000e+03, double 2.541000e+03, double 2.542000e+03, double 2.543000e+03, double 2.544000e+03, double 2.545000e+03, double 2.546000e+03, double 2.547000e+03, double 2.548000e+03, double 2.549000e+03, double 2.550000e+03, double 2.551000e+03, double 2.552000e+03, double 2.553000e+03, double 2.554000e+03, double 2.555000e+03, double 2.556000e+03, double 2.557000e+03, double 2.558000e+03, double 2.559000e+03, double 2.560000e+03, double 2.561000e+03, double 2.562000e+03, double 2.563000e+03, double 2.564000e+03, double 2.565000e+03, double 2.566000e+03, double 2.567000e+03, double 2.568000e+03, double 2.569000e+03, double 2.570000e+03, double 2.571000e+03, double 2.572000e+03, double 2.573000e+03, double 2.574000e+03, double 2.575000e+03, double 2.576000e+03, double 2.577000e+03, double 2.578000e+03, double 2.579000e+03, double 2.580000e+03, double 2.581000e+03, double 2.582000e+03, double 2.583000e+03, double 2.584000e+03, double 2.585000e+03, double 2.586000e+03, double 2.587000e+03, double 2.588000e+03, double 2.589000e+03, double 2.590000e+03, double 2.591000e+03, double 2.592000e+03, double 2.593000e+03, double 2.594000e+03, double 2.595000e+03, double 2.596000e+03, double 2.597000e+03, double 2.598000e+03, double 2.599000e+03, double 2.600000e+03, double 2.601000e+03, double 2.602000e+03, double 2.603000e+03, double 2.604000e+03, double 2.605000e+03, double 2.606000e+03, double 2.607000e+03, double 2.608000e+03, double 2.609000e+03, double 2.610000e+03, double 2.611000e+03, double 2.612000e+03, double 2.613000e+03, double 2.614000e+03, double 2.615000e+03, double 2.616000e+03, double 2.617000e+03, double 2.618000e+03, double 2.619000e+03, double 2.620000e+03, double 2.621000e+03, double 2.622000e+03, double 2.623000e+03, double 2.624000e+03, double 2.625000e+03, double 2.626000e+03, double 2.627000e+03, double 2.628000e+03, double 2.629000e+03, double 2.630000e+03, double 2.631000e+03, double 2.632000e+03, double 2.633000e+03, double 2.634000e+03, double 2.635000e+03, double 2.636000e+03, double 2.637000e+03, double 2.638000e+03, double 2.639000e+03, double 2.640000e+03, double 2.641000e+03, double 2.642000e+03, double 2.643000e+03, double 2.644000e+03, double 2.645000e+03, double 2.646000e+03, double 2.647000e+03, double 2.648000e+03, double 2.649000e+03, double 2.650000e+03, double 2.651000e+03, double 2.652000e+03, double 2.653000e+03, double 2.654000e+03, double 2.655000e+03, double 2.656000e+03, double 2.657000e+03, double 2.658000e+03, double 2.659000e+03, double 2.660000e+03, double 2.661000e+03, double 2.662000e+03, double 2.663000e+03, double 2.664000e+03, double 2.665000e+03, double 2.666000e+03, double 2.667000e+03, double 2.668000e+03, double 2.669000e+03, double 2.670000e+03, double 2.671000e+03, double 2.672000e+03, double 2.673000e+03, double 2.674000e+03, double 2.675000e+03, double 2.676000e+03, double 2.677000e+03, double 2.678000e+03, double 2.679000e+03, double 2.680000e+03, double 2.681000e+03, double 2.682000e+03, double 2.683000e+03, double 2.684000e+03, double 2.685000e+03, double 2.686000e+03, double 2.687000e+03, double 2.688000e+03, double 2.689000e+03, double 2.690000e+03, double 2.691000e+03, double 2.692000e+03, double 2.693000e+03, double 2.694000e+03, double 2.695000e+03, double 2.696000e+03, double 2.697000e+03, double 2.698000e+03, double 2.699000e+03, double 2.700000e+03, double 2.701000e+03, double 2.702000e+03, double 2.703000e+03, double 2.704000e+03, double 2.705000e+03, double 2.706000e+03, double 2.707000e+03, double 2.708000e+03, double 2.709000e+03, double 2.710000e+03, double 2.711000e+03, double 2.712000e+03, double 2.713000e+03, double 2.714000e+03, double 2.715000e+03, double 2.716000e+03, double 2.717000e+03, double 2.718000e+03, double 2.719000e+03, double 2.720000e+03, double 2.721000e+03, double 2.722000e+03, double 2.723000e+03, double 2.724000e+03, double 2.725000e+03, double 2.726000e+03, double 2.727000e+03, double 2.728000e+03, double 2.729000e+03, double 2.730000e+03, double 2.731000e+03, double 2.732000e+03, double 2.733000e+03, double 2.734000e+03, double 2.735000e+03, double 2.736000e+03, double 2.737000e+03, double 2.738000e+03, double 2.739000e+03, double 2.740000e+03, double 2.741000e+03, double 2.742000e+03, double 2.743000e+03, double 2.744000e+03, double 2.745000e+03, double 2.746000e+03, double 2.747000e+03, double 2.748000e+03, double 2.749000e+03, double 2.750000e+03, double 2.751000e+03, double 2.752000e+03, double 2.753000e+03, double 2.754000e+03, double 2.755000e+03, double 2.756000e+03, double 2.757000e+03, double 2.758000e+03, double 2.759000e+03, double 2.760000e+03, double 2.761000e+03, double 2.762000e+03, double 2.763000e+03, double 2.764000e+03, double 2.765000e+03, double 2.766000e+03, double 2.767000e+03, double 2.768000e+03, double 2.769000e+03, double 2.770000e+03, double 2.771000e+03, double 2.772000e+03, double 2.773000e+03, double 2.774000e+03, double 2.775000e+03, double 2.776000e+03, double 2.777000e+03, double 2.778000e+03, double 2.779000e+03, double 2.780000e+03, double 2.781000e+03, double 2.782000e+03, double 2.783000e+03, double 2.784000e+03, double 2.785000e+03, double 2.786000e+03, double 2.787000e+03, double 2.788000e+03, double 2.789000e+03, double 2.790000e+03, double 2.791000e+03, double 2.792000e+03, double 2.793000e+03, double 2.794000e+03, double 2.795000e+03, double 2.796000e+03, double 2.797000e+03, double 2.798000e+03, double 2.799000e+03, double 2.800000e+03, double 2.801000e+03, double 2.802000e+03, double 2.803000e+03, double 2.804000e+03, double 2.805000e+03, double 2.806000e+03, double 2.807000e+03, double 2.808000e+03, double 2.809000e+03, double 2.810000e+03, double 2.811000e+03, double 2.812000e+03, double 2.813000e+03, double 2.814000e+03, double 2.815000e+03, double 2.816000e+03, double 2.817000e+03, double 2.818000e+03, double 2.819000e+03, double 2.820000e+03, double 2.821000e+03, double 2.822000e+03, double 2.823000e+03, double 2.824000e+03, double 2.825000e+03, double 2.826000e+03, double 2.827000e+03, double 2.828000e+03, double 2.829000e+03, double 2.830000e+03, double 2.831000e+03, double 2.832000e+03, double 2.833000e+03, double 2.834000e+03, double 2.835000e+03, double 2.836000e+03, double 2.837000e+03, double 2.838000e+03, double 2.839000e+03, double 2.840000e+03, double 2.841000e+03, double 2.842000e+03, double 2.843000e+03, double 2.844000e+03, double 2.845000e+03, double 2.846000e+03, double 2.847000e+03, double 2.848000e+03, double 2.849000e+03, double 2.850000e+03, double 2.851000e+03, double 2.852000e+03, double 2.853000e+03, double 2.854000e+03, double 2.855000e+03, double 2.856000e+03, double 2.857000e+03, double 2.858000e+03, double 2.859000e+03, double 2.860000e+03, double 2.861000e+03, double 2.862000e+03, double 2.863000e+03, double 2.864000e+03, double 2.865000e+03, double 2.866000e+03, double 2.867000e+03, double 2.868000e+03, double 2.869000e+03, double 2.870000e+03, double 2.871000e+03, double 2.872000e+03, double 2.873000e+03, double 2.874000e+03, double 2.875000e+03, double 2.876000e+03, double 2.877000e+03, double 2.878000e+03, double 2.879000e+03, double 2.880000e+03, double 2.881000e+03, double 2.882000e+03, double 2.883000e+03, double 2.884000e+03, double 2.885000e+03, double 2.886000e+03, double 2.887000e+03, double 2.888000e+03, double 2.889000e+03, double 2.890000e+03, double 2.891000e+03, double 2.892000e+03, double 2.893000e+03, double 2.894000e+03, double 2.895000e+03, double 2.896000e+03, double 2.897000e+03, double 2.898000e+03, double 2.899000e+03, double 2.900000e+03, double 2.901000e+03, double 2.902000e+03, double 2.903000e+03, double 2.904000e+03, double 2.905000e+03, double 2.906000e+03, double 2.907000e+03, double 2.908000e+03, double 2.909000e+03, double 2.910000e+03, double 2.911000e+03, double 2.912000e+03, double 2.913000e+03, double 2.914000e+03, double 2.915000e+03, double 2.916000e+03, double 2.917000e+03, double 2.918000e+03, double 2.919000e+03, double 2.920000e+03, double 2.921000e+03, double 2.922000e+03, double 2.923000e+03, double 2.924000e+03, double 2.925000e+03, double 2.926000e+03, double 2.927000e+03, double 2.928000e+03, double 2.929000e+03, double 2.930000e+03, double 2.931000e+03, double 2.932000e+03, double 2.933000e+03, double 2.934000e+03, double 2.935000e+03, double 2.936000e+03, double 2.937000e+03, double 2.938000e+03, double 2.939000e+03, double 2.940000e+03, double 2.941000e+03, double 2.942000e+03, double 2.943000e+03, double 2.944000e+03, double 2.945000e+03, double 2.946000e+03, double 2.947000e+03, double 2.948000e+03, double 2.949000e+03, double 2.950000e+03, double 2.951000e+03, double 2.952000e+03, double 2.953000e+03, double 2.954000e+03, double 2.955000e+03, double 2.956000e+03, double 2.957000e+03, double 2.958000e+03, double 2.959000e+03, double 2.960000e+03, double 2.961000e+03, double 2.962000e+03, double 2.963000e+03, double 2.964000e+03, double 2.965000e+03, double 2.966000e+03, double 2.967000e+03, double 2.968000e+03, double 2.969000e+03, double 2.970000e+03, double 2.971000e+03, double 2.972000e+03, double 2.973000e+03, double 2.974000e+03, double 2.975000e+03, double 2.976000e+03, double 2.977000e+03, double 2.978000e+03, double 2.979000e+03, double 2.980000e+03, double 2.981000e+03, double 2.982000e+03, double 2.983000e+03, double 2.984000e+03, double 2.985000e+03, double 2.986000e+03, double 2.987000e+03, double 2.988000e+03, double 2.989000e+03, double 2.990000e+03, double 2.991000e+03, double 2.992000e+03, double 2.993000e+03, double 2.994000e+03, double 2.995000e+03, double 2.996000e+03, double 2.997000e+03, double 2.998000e+03, double 2.999000e+03, double 3.000000e+03, double 3.001000e+03, double 3.002000e+03, double 3.003000e+03, double 3.004000e+03, double 3.005000e+03, double 3.006000e+03, double 3.007000e+03, double 3.008000e+03, double 3.009000e+03, double 3.010000e+03, double 3.011000e+03, double 3.012000e+03, double 3.013000e+03, double 3.014000e+03, double 3.015000e+03, double 3.016000e+03, double 3.017000e+03, double 3.018000e+03, double 3.019000e+03, double 3.020000e+03, double 3.021000e+03, double 3.022000e+03, double 3.023000e+03, double 3.024000e+03, double 3.025000e+03, double 3.026000e+03, double 3.027000e+03, double 3.028000e+03, double 3.029000e+03, double 3.030000e+03, double 3.031000e+03, double 3.032000e+03, double 3.033000e+03, double 3.034000e+03, double 3.035000e+03, double 3.036000e+03, double 3.037000e+03, double 3.038000e+03, double 3.039000e+03, double 3.040000e+03, double 3.041000e+03, double 3.042000e+03, double 3.043000e+03, double 3.044000e+03, double 3.045000e+03, double 3.046000e+03, double 3.047000e+03, double 3.048000e+03, double 3.049000e+03, double 3.050000e+03, double 3.051000e+03, double 3.052000e+03, double 3.053000e+03, double 3.054000e+03, double 3.055000e+03, double 3.056000e+03, double 3.057000e+03, double 3.058000e+03, double 3.059000e+03, double 3.060000e+03, double 3.061000e+03, double 3.062000e+03, double 3.063000e+03, double 3.064000e+03, double 3.065000e+03, double 3.066000e+03, double 3.067000e+03, double 3.068000e+03, double 3.069000e+03, double 3.070000e+03, double 3.071000e+03, double 3.072000e+03, double 3.073000e+03, double 3.074000e+03, double 3.075000e+03, double 3.076000e+03, double 3.077000e+03, double 3.078000e+03, double 3.079000e+03, double 3.080000e+03, double 3.081000e+03, double 3.082000e+03, double 3.083000e+03, double 3.084000e+03, double 3.085000e+03, double 3.086000e+03, double 3.087000e+03, double 3.088000e+03, double 3.089000e+03, double 3.090000e+03, double 3.091000e+03, double 3.092000e+03, double 3.093000e+03, double 3.094000e+03, double 3.095000e+03, double 3.096000e+03, double 3.097000e+03, double 3.098000e+03, double 3.099000e+03, double 3.100000e+03, double 3.101000e+03, double 3.102000e+03, double 3.103000e+03, double 3.104000e+03, double 3.105000e+03, double 3.106000e+03, double 3.107000e+03, double 3.108000e+03, double 3.109000e+03, double 3.110000e+03, double 3.111000e+03, double 3.112000e+03, double 3.113000e+03, double 3.114000e+03, double 3.115000e+03, double 3.116000e+03, double 3.117000e+03, double 3.118000e+03, double 3.119000e+03, double 3.120000e+03, double 3.121000e+03, double 3.122000e+03, double 3.123000e+03, double 3.124000e+03, double 3.125000e+03, double 3.126000e+03, double 3.127000e+03, double 3.128000e+03, double 3.129000e+03, double 3.130000e+03, double 3.131000e+03, double 3.132000e+03, double 3.133000e+03, double 3.134000e+03, double 3.135000e+03, double 3.136000e+03, double 3.137000e+03, double 3.138000e+03, double 3.139000e+03, double 3.140000e+03, double 3.141000e+03, double 3.142000e+03, double 3.143000e+03, double 3.144000e+03, double 3.145000e+03, double 3.146000e+03, double 3.147000e+03, double 3.148000e+03, double 3.149000e+03, double 3.150000e+03, double 3.151000e+03, double 3.152000e+03, double 3.153000e+03, double 3.154000e+03, double 3.155000e+03, double 3.156000e+03, double 3.157000e+03, double 3.158000e+03, double 3.159000e+03, double 3.160000e+03, double 3.161000e+03, double 3.162000e+03, double 3.163000e+03, double 3.164000e+03, double 3.165000e+03, double 3.166000e+03, double 3.167000e+03, double 3.168000e+03, double 3.169000e+03, double 3.170000e+03, double 3.171000e+03, double 3.172000e+03, double 3.173000e+03, double 3.174000e+03, double 3.175000e+03, double 3.176000e+03, double 3.177000e+03, double 3.178000e+03, double 3.179000e+03, double 3.180000e+03, double 3.181000e+03, double 3.182000e+03, double 3.183000e+03, double 3.184000e+03, double 3.185000e+03, double 3.186000e+03, double 3.187000e+03, double 3.188000e+03, double 3.189000e+03, double 3.190000e+03, double 3.191000e+03, double 3.192000e+03, double 3.193000e+03, double 3.194000e+03, double 3.195000e+03, double 3.196000e+03, double 3.197000e+03, double 3.198000e+03, double 3.199000e+03, double 3.200000e+03, double 3.201000e+03, double 3.202000e+03, double 3.203000e+03, double 3.204000e+03, double 3.205000e+03, double 3.206000e+03, double 3.207000e+03, double 3.208000e+03, double 3.209000e+03, double 3.210000e+03, double 3.211000e+03, double 3.212000e+03, double 3.213000e+03, double 3.214000e+03, double 3.215000e+03, double 3.216000e+03, double 3.217000e+03, double 3.218000e+03, double 3.219000e+03, double 3.220000e+03, double 3.221000e+03, double 3.222000e+03, double 3.223000e+03, double 3.224000e+03, double 3.225000e+03, double 3.226000e+03, double 3.227000e+03, double 3.228000e+03, double 3.229000e+03, double 3.230000e+03, double 3.231000e+03, double 3.232000e+03, double 3.233000e+03, double 3.234000e+03, double 3.235000e+03, double 3.236000e+03, double 3.237000e+03, double 3.238000e+03, double 3.239000e+03, double 3.240000e+03, double 3.241000e+03, double 3.242000e+03, double 3.243000e+03, double 3.244000e+03, double 3.245000e+03, double 3.246000e+03, double 3.247000e+03, double 3.248000e+03, double 3.249000e+03, double 3.250000e+03, double 3.251000e+03, double 3.252000e+03, double 3.253000e+03, double 3.254000e+03, double 3.255000e+03, double 3.256000e+03, double 3.257000e+03, double 3.258000e+03, double 3.259000e+03, double 3.260000e+03, double 3.261000e+03, double 3.262000e+03, double 3.263000e+03, double 3.264000e+03, double 3.265000e+03, double 3.266000e+03, double 3.267000e+03, double 3.268000e+03, double 3.269000e+03, double 3.270000e+03, double 3.271000e+03, double 3.272000e+03, double 3.273000e+03, double 3.274000e+03, double 3.275000e+03, double 3.276000e+03, double 3.277000e+03, double 3.278000e+03, double 3.279000e+03, double 3.280000e+03, double 3.281000e+03, double 3.282000e+03, double 3.283000e+03, double 3.284000e+03, double 3.285000e+03, double 3.286000e+03, double 3.287000e+03, double 3.288000e+03, double 3.289000e+03, double 3.290000e+03, double 3.291000e+03, double 3.292000e+03, double 3.293000e+03, double 3.294000e+03, double 3.295000e+03, double 3.296000e+03, double 3.297000e+03, double 3.298000e+03, double 3.299000e+03, double 3.300000e+03, double 3.301000e+03, double 3.302000e+03, double 3.303000e+03, double 3.304000e+03, double 3.305000e+03, double 3.306000e+03, double 3.307000e+03, double 3.308000e+03, double 3.309000e+03, double 3.310000e+03, double 3.311000e+03, double 3.312000e+03, double 3.313000e+03, double 3.314000e+03, double 3.315000e+03, double 3.316000e+03, double 3.317000e+03, double 3.318000e+03, double 3.319000e+03, double 3.320000e+03, double 3.321000e+03, double 3.322000e+03, double 3.323000e+03, double 3.324000e+03, double 3.325000e+03, double 3.326000e+03, double 3.327000e+03, double 3.328000e+03, double 3.329000e+03, double 3.330000e+03, double 3.331000e+03, double 3.332000e+03, double 3.333000e+03, double 3.334000e+03, double 3.335000e+03, double 3.336000e+03, double 3.337000e+03, double 3.338000e+03, double 3.339000e+03, double 3.340000e+03, double 3.341000e+03, double 3.342000e+03, double 3.343000e+03, double 3.344000e+03, double 3.345000e+03, double 3.346000e+03, double 3.347000e+03, double 3.348000e+03, double 3.349000e+03, double 3.350000e+03, double 3.351000e+03, double 3.352000e+03, double 3.353000e+03, double 3.354000e+03, double 3.355000e+03, double 3.356000e+03, double 3.357000e+03, double 3.358000e+03, double 3.359000e+03, double 3.360000e+03, double 3.361000e+03, double 3.362000e+03, double 3.363000e+03, double 3.364000e+03, double 3.365000e+03, double 3.366000e+03, double 3.367000e+03, double 3.368000e+03, double 3.369000e+03, double 3.370000e+03, double 3.371000e+03, double 3.372000e+03, double 3.373000e+03, double 3.374000e+03, double 3.375000e+03, double 3.376000e+03, double 3.377000e+03, double 3.378000e+03, double 3.379000e+03, double 3.380000e+03, double 3.381000e+03, double 3.382000e+03, double 3.383000e+03, double 3.384000e+03, double 3.385000e+03, double 3.386000e+03, double 3.387000e+03, double 3.388000e+03, double 3.389000e+03, double 3.390000e+03, double 3.391000e+03, double 3.392000e+03, double 3.393000e+03, double 3.394000e+03, double 3.395000e+03, double 3.396000e+03, double 3.397000e+03, double 3.398000e+03, double 3.399000e+03, double 3.400000e+03, double 3.401000e+03, double 3.402000e+03, double 3.403000e+03, double 3.404000e+03, double 3.405000e+03, double 3.406000e+03, double 3.407000e+03, double 3.408000e+03, double 3.409000e+03, double 3.410000e+03, double 3.411000e+03, double 3.412000e+03, double 3.413000e+03, double 3.414000e+03, double 3.415000e+03, double 3.416000e+03, double 3.417000e+03, double 3.418000e+03, double 3.419000e+03, double 3.420000e+03, double 3.421000e+03, double 3.422000e+03, double 3.423000e+03, double 3.424000e+03, double 3.425000e+03, double 3.426000e+03, double 3.427000e+03, double 3.428000e+03, double 3.429000e+03, double 3.430000e+03, double 3.431000e+03, double 3.432000e+03, double 3.433000e+03, double 3.434000e+03, double 3.435000e+03, double 3.436000e+03, double 3.437000e+03, double 3.438000e+03, double 3.439000e+03, double 3.440000e+03, double 3.441000e+03, double 3.442000e+03, double 3.443000e+03, double 3.444000e+03, double 3.445000e+03, double 3.446000e+03, double 3.447000e+03, double 3.448000e+03, double 3.449000e+03, double 3.450000e+03, double 3.451000e+03, double 3.452000e+03, double 3.453000e+03, double 3.454000e+03, double 3.455000e+03, double 3.456000e+03, double 3.457000e+03, double 3.458000e+03, double 3.459000e+03, double 3.460000e+03, double 3.461000e+03, double 3.462000e+03, double 3.463000e+03, double 3.464000e+03, double 3.465000e+03, double 3.466000e+03, double 3.467000e+03, double 3.468000e+03, double 3.469000e+03, double 3.470000e+03, double 3.471000e+03, double 3.472000e+03, double 3.473000e+03, double 3.474000e+03, double 3.475000e+03, double 3.476000e+03, double 3.477000e+03, double 3.478000e+03, double 3.479000e+03, double 3.480000e+03, double 3.481000e+03, double 3.482000e+03, double 3.483000e+03, double 3.484000e+03, double 3.485000e+03, double 3.486000e+03, double 3.487000e+03, double 3.488000e+03, double 3.489000e+03, double 3.490000e+03, double 3.491000e+03, double 3.492000e+03, double 3.493000e+03, double 3.494000e+03, double 3.495000e+03, double 3.496000e+03, double 3.497000e+03, double 3.498000e+03, double 3.499000e+03, double 3.500000e+03, double 3.501000e+03, double 3.502000e+03, double 3.503000e+03, double 3.504000e+03, double 3.505000e+03, double 3.506000e+03, double 3.507000e+03, double 3.508000e+03, double 3.509000e+03, double 3.510000e+03, double 3.511000e+03, double 3.512000e+03, double 3.513000e+03, double 3.514000e+03, double 3.515000e+03, double 3.516000e+03, double 3.517000e+03, double 3.518000e+03, double 3.519000e+03, double 3.520000e+03, double 3.521000e+03, double 3.522000e+03, double 3.523000e+03, double 3.524000e+03, double 3.525000e+03, double 3.526000e+03, double 3.527000e+03, double 3.528000e+03, double 3.529000e+03, double 3.530000e+03, double 3.531000e+03, double 3.532000e+03, double 3.533000e+03, double 3.534000e+03, double 3.535000e+03, double 3.536000e+03, double 3.537000e+03, double 3.538000e+03, double 3.539000e+03, double 3.540000e+03, double 3.541000e+03, double 3.542000e+03, double 3.543000e+03, double 3.544000e+03, double 3.545000e+03, double 3.546000e+03, double 3.547000e+03, double 3.548000e+03, double 3.549000e+03, double 3.550000e+03, double 3.551000e+03, double 3.552000e+03, double 3.553000e+03, double 3.554000e+03, double 3.555000e+03, double 3.556000e+03, double 3.557000e+03, double 3.558000e+03, double 3.559000e+03, double 3.560000e+03, double 3.561000e+03, double 3.562000e+03, double 3.563000e+03, double 3.564000e+03, double 3.565000e+03, double 3.566000e+03, double 3.567000e+03, double 3.568000e+03, double 3.569000e+03, double 3.570000e+03, double 3.571000e+03, double 3.572000e+03, double 3.573000e+03, double 3.574000e+03, double 3.575000e+03, double 3.576000e+03, double 3.577000e+03, double 3.578000e+03, double 3.579000e+03, double 3.580000e+03, double 3.581000e+03, double 3.582000e+03, double 3.583000e+03, double 3.584000e+03, double 3.585000e+03, double 3.586000e+03, double 3.587000e+03, double 3.588000e+03, double 3.589000e+03, double 3.590000e+03, double 3.591000e+03, double 3.592000e+03, double 3.593000e+03, double 3.594000e+03, double 3.595000e+03, double 3.596000e+03, double 3.597000e+03, double 3.598000e+03, double 3.599000e+03, double 3.600000e+03, double 3.601000e+03, double 3.602000e+03, double 3.603000e+03, double 3.604000e+03, double 3.605000e+03, double 3.606000e+03, double 3.607000e+03, double 3.608000e+03, double 3.609000e+03, double 3.610000e+03, double 3.611000e+03, double 3.612000e+03, double 3.613000e+03, double 3.614000e+03, double 3.615000e+03, double 3.616000e+03, double 3.617000e+03, double 3.618000e+03, double 3.619000e+03, double 3.620000e+03, double 3.621000e+03, double 3.622000e+03, double 3.623000e+03, double 3.624000e+03, double 3.625000e+03, double 3.626000e+03, double 3.627000e+03, double 3.628000e+03, double 3.629000e+03, double 3.630000e+03, double 3.631000e+03, double 3.632000e+03, double 3.633000e+03, double 3.634000e+03, double 3.635000e+03, double 3.636000e+03, double 3.637000e+03, double 3.638000e+03, double 3.639000e+03, double 3.640000e+03, double 3.641000e+03, double 3.642000e+03, double 3.643000e+03, double 3.644000e+03, double 3.645000e+03, double 3.646000e+03, double 3.647000e+03, double 3.648000e+03, double 3.649000e+03, double 3.650000e+03, double 3.651000e+03, double 3.652000e+03, double 3.653000e+03, double 3.654000e+03, double 3.655000e+03, double 3.656000e+03, double 3.657000e+03, double 3.658000e+03, double 3.659000e+03, double 3.660000e+03, double 3.661000e+03, double 3.662000e+03, double 3.663000e+03, double 3.664000e+03, double 3.665000e+03, double 3.666000e+03, double 3.667000e+03, double 3.668000e+03, double 3.669000e+03, double 3.670000e+03, double 3.671000e+03, double 3.672000e+03, double 3.673000e+03, double 3.674000e+03, double 3.675000e+03, double 3.676000e+03, double 3.677000e+03, double 3.678000e+03, double 3.679000e+03, double 3.680000e+03, double 3.681000e+03, double 3.682000e+03, double 3.683000e+03, double 3.684000e+03, double 3.685000e+03, double 3.686000e+03, double 3.687000e+03, double 3.688000e+03, double 3.689000e+03, double 3.690000e+03, double 3.691000e+03, double 3.692000e+03, double 3.693000e+03, double 3.694000e+03, double 3.695000e+03, double 3.696000e+03, double 3.697000e+03, double 3.698000e+03, double 3.699000e+03, double 3.700000e+03, double 3.701000e+03, double 3.702000e+03, double 3.703000e+03, double 3.704000e+03, double 3.705000e+03, double 3.706000e+03, double 3.707000e+03, double 3.708000e+03, double 3.709000e+03, double 3.710000e+03, double 3.711000e+03, double 3.712000e+03, double 3.713000e+03, double 3.714000e+03, double 3.715000e+03, double 3.716000e+03, double 3.717000e+03, double 3.718000e+03, double 3.719000e+03, double 3.720000e+03, double 3.721000e+03, double 3.722000e+03, double 3.723000e+03, double 3.724000e+03, double 3.725000e+03, double 3.726000e+03, double 3.727000e+03, double 3.728000e+03, double 3.729000e+03, double 3.730000e+03, double 3.731000e+03, double 3.732000e+03, double 3.733000e+03, double 3.734000e+03, double 3.735000e+03, double 3.736000e+03, double 3.737000e+03, double 3.738000e+03, double 3.739000e+03, double 3.740000e+03, double 3.741000e+03, double 3.742000e+03, double 3.743000e+03, double 3.744000e+03, double 3.745000e+03, double 3.746000e+03, double 3.747000e+03, double 3.748000e+03, double 3.749000e+03, double 3.750000e+03, double 3.751000e+03, double 3.752000e+03, double 3.753000e+03, double 3.754000e+03, double 3.755000e+03, double 3.756000e+03, double 3.757000e+03, double 3.758000e+03, double 3.759000e+03, double 3.760000e+03, double 3.761000e+03, double 3.762000e+03, double 3.763000e+03, double 3.764000e+03, double 3.765000e+03, double 3.766000e+03, double 3.767000e+03, double 3.768000e+03, double 3.769000e+03]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX5e7ddf2c82057912439fb3293fe07c1e = linkonce constant [61 x i8] c"/work/shared/cases/device/scalar_reductions_across_teams.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [71 x i8] c";/work/shared/cases/device/scalar_reductions_across_teams.f90;x;6;14;;\00", align 1
@1 = private unnamed_addr constant [75 x i8] c";/work/shared/cases/device/scalar_reductions_across_teams.f90;total;5;17;;\00", align 1
@2 = private unnamed_addr constant [73 x i8] c";/work/shared/cases/device/scalar_reductions_across_teams.f90;low;6;20;;\00", align 1
@3 = private unnamed_addr constant [74 x i8] c";/work/shared/cases/device/scalar_reductions_across_teams.f90;high;7;14;;\00", align 1
@4 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/scalar_reductions_across_teams.f90;unknown;11;3;;\00", align 1
@__omp_offloading_fe00_510022__QQmain_l12_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_510022__QQmain_l12_exec_mode], section "llvm.metadata"
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @5 }, align 8
@__omp_offloading_fe00_510022__QQmain_l12_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_510022__QQmain_l12_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 128, i32 0, i32 0, i32 24, i32 1024 }, ptr @6, ptr @__omp_offloading_fe00_510022__QQmain_l12_dynamic_environment }
@__openmp_nvptx_data_transfer_temporary_storage = weak addrspace(3) global [32 x i32] undef
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @5 }, align 8
@llvm.compiler.used7 = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage to ptr)], section "llvm.metadata"

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_510022__QQmain_l12(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #2 {
entry:
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %9 = alloca ptr, align 8
  store ptr %1, ptr %9, align 8
  %10 = alloca ptr, align 8
  store ptr %2, ptr %10, align 8
  %11 = alloca ptr, align 8
  store ptr %3, ptr %11, align 8
  %12 = alloca ptr, align 8
  store ptr %4, ptr %12, align 8
  %13 = alloca ptr, align 8
  store ptr %5, ptr %13, align 8
  %14 = alloca ptr, align 8
  store ptr %6, ptr %14, align 8
  %15 = alloca ptr, align 8
  store ptr %7, ptr %15, align 8
  %16 = alloca ptr, align 8
  store ptr %8, ptr %16, align 8
  %gid.addr = alloca i32, align 4
  %tid.addr28 = alloca i32, align 4
  %17 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_510022__QQmain_l12_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %17, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %18 = load ptr, ptr %9, align 8, !align !4
  %19 = load ptr, ptr %10, align 8, !align !4
  %20 = load ptr, ptr %11, align 8, !align !4
  %21 = load ptr, ptr %12, align 8, !align !5
  %22 = load ptr, ptr %13, align 8, !align !4
  %23 = load ptr, ptr %14, align 8, !align !4
  %24 = load ptr, ptr %15, align 8, !align !5
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %19, ptr %gep_, align 8
  %gep_38 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %20, ptr %gep_38, align 8
  %gep_39 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %21, ptr %gep_39, align 8
  %gep_40 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %18, ptr %gep_40, align 8
  call void @__omp_offloading_fe00_510022__QQmain_l12..omp_par6(ptr %gid.addr, ptr %tid.addr28, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_510022__QQmain_l12..omp_par6(ptr %gid.addr, ptr %tid.addr28, ptr %0) #2 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr28, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @6)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_7, align 8
  %gep_35 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_35, align 8
  %gep_36 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_4, ptr %gep_36, align 8
  %gep_37 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_6, ptr %gep_37, align 8
  %2 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  store ptr %structArg, ptr %2, align 8
  call void @__kmpc_parallel_60(ptr @6, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_510022__QQmain_l12..omp_par5, ptr null, ptr %1, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_510022__QQmain_l12..omp_par5(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca i64, align 8
  %3 = alloca double, align 8
  %4 = alloca i32, align 4
  %.omp.reduction.red_list18 = alloca [3 x ptr], align 8
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region4

omp.par.region4:                                  ; preds = %omp.private.init
  br label %omp.reduction.init

omp.reduction.init:                               ; preds = %omp.par.region4
  %omp_orig = load i64, ptr %loadgep_, align 8
  store i64 0, ptr %2, align 8
  %omp_orig5 = load double, ptr %loadgep_2, align 8
  store double 0x7FEFFFFFFFFFFFFF, ptr %3, align 8
  %omp_orig6 = load i32, ptr %loadgep_4, align 4
  store i32 -2147483648, ptr %4, align 4
  br label %codeRepl

codeRepl:                                         ; preds = %omp.reduction.init
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %2, ptr %gep_7, align 8
  %gep_32 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %3, ptr %gep_32, align 8
  %gep_33 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %4, ptr %gep_33, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_34 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_6, ptr %gep_34, align 8
  call void @__omp_offloading_fe00_510022__QQmain_l12..omp_par4(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  %5 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list18, i64 0, i64 0
  store ptr %2, ptr %5, align 8
  %6 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list18, i64 0, i64 1
  store ptr %3, ptr %6, align 8
  %7 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list18, i64 0, i64 2
  store ptr %4, ptr %7, align 8
  %"_openmp_teams_reductions_buffer_$_$ptr" = call ptr @__kmpc_reduction_get_fixed_buffer()
  %8 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr @6, ptr %"_openmp_teams_reductions_buffer_$_$ptr", i32 1024, i64 24, ptr %.omp.reduction.red_list18, ptr @_omp_reduction_shuffle_and_reduce_func2, ptr @_omp_reduction_inter_warp_copy_func3, ptr @_omp_reduction_list_to_global_copy_func, ptr @_omp_reduction_list_to_global_reduce_func, ptr @_omp_reduction_global_to_list_copy_func, ptr @_omp_reduction_global_to_list_reduce_func)
  %9 = icmp eq i32 %8, 1
  br i1 %9, label %.omp.reduction.then19, label %.omp.reduction.done26

.omp.reduction.done26:                            ; preds = %.omp.reduction.then19, %distribute.exit
  br label %reduce.finalize17

reduce.finalize17:                                ; preds = %.omp.reduction.done26
  %omp_global_thread_num27 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num27)
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %reduce.finalize17
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont3
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

.omp.reduction.then19:                            ; preds = %distribute.exit
  %red.value.020 = load i64, ptr %loadgep_, align 8
  %red.private.value021 = load i64, ptr %2, align 8
  %10 = add i64 %red.value.020, %red.private.value021
  store i64 %10, ptr %loadgep_, align 8
  %red.value.122 = load double, ptr %loadgep_2, align 8
  %red.private.value123 = load double, ptr %3, align 8
  %11 = call contract double @llvm.minnum.f64(double %red.value.122, double %red.private.value123)
  store double %11, ptr %loadgep_2, align 8
  %red.value.224 = load i32, ptr %loadgep_4, align 4
  %red.private.value225 = load i32, ptr %4, align 4
  %12 = call i32 @llvm.smax.i32(i32 %red.value.224, i32 %red.private.value225)
  store i32 %12, ptr %loadgep_4, align 4
  br label %.omp.reduction.done26

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_510022__QQmain_l12..omp_par4(ptr %0) #2 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca i64, align 8
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  br label %omp.region.after_alloca9

omp.region.after_alloca9:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca7

omp.region.after_alloca7:                         ; preds = %omp.region.after_alloca9
  %.omp.reduction.red_list = alloca [3 x ptr], align 8
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca7
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init10

omp.reduction.init10:                             ; preds = %omp.distribute.region
  %omp_orig11 = load i64, ptr %loadgep_, align 8
  store i64 0, ptr %1, align 8
  %omp_orig12 = load double, ptr %loadgep_2, align 8
  store double 0x7FEFFFFFFFFFFFFF, ptr %2, align 8
  %omp_orig13 = load i32, ptr %loadgep_4, align 4
  store i32 -2147483648, ptr %3, align 4
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.reduction.init10
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc7, align 8
  %gep_8 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %1, ptr %gep_8, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %2, ptr %gep_29, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_6, ptr %gep_30, align 8
  %gep_31 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %3, ptr %gep_31, align 8
  %4 = call i32 @omp_get_num_threads()
  call void @__kmpc_distribute_for_static_loop_4u(ptr @6, ptr @__omp_offloading_fe00_510022__QQmain_l12..omp_par, ptr %structArg, i32 5000, i32 %4, i32 0, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont14

omp.region.cont14:                                ; preds = %omp_loop.after
  %5 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  store ptr %1, ptr %5, align 8
  %6 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 1
  store ptr %2, ptr %6, align 8
  %7 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 2
  store ptr %3, ptr %7, align 8
  %8 = call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr @6, i64 24, ptr %.omp.reduction.red_list, ptr @_omp_reduction_shuffle_and_reduce_func, ptr @_omp_reduction_inter_warp_copy_func)
  %9 = icmp eq i32 %8, 1
  br i1 %9, label %.omp.reduction.then, label %.omp.reduction.done

.omp.reduction.done:                              ; preds = %.omp.reduction.then, %omp.region.cont14
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %.omp.reduction.done
  %omp_global_thread_num16 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num16)
  br label %omp.region.cont8

omp.region.cont8:                                 ; preds = %reduce.finalize
  br label %distribute.exit.exitStub

.omp.reduction.then:                              ; preds = %omp.region.cont14
  %red.value.0 = load i64, ptr %loadgep_, align 8
  %red.private.value0 = load i64, ptr %1, align 8
  %10 = add i64 %red.value.0, %red.private.value0
  store i64 %10, ptr %loadgep_, align 8
  %red.value.1 = load double, ptr %loadgep_2, align 8
  %red.private.value1 = load double, ptr %2, align 8
  %11 = call contract double @llvm.minnum.f64(double %red.value.1, double %red.private.value1)
  store double %11, ptr %loadgep_2, align 8
  %red.value.2 = load i32, ptr %loadgep_4, align 4
  %red.private.value2 = load i32, ptr %3, align 4
  %12 = call i32 @llvm.smax.i32(i32 %red.value.2, i32 %red.private.value2)
  store i32 %12, ptr %loadgep_4, align 4
  br label %.omp.reduction.done

distribute.exit.exitStub:                         ; preds = %omp.region.cont8
  ret void
}

define internal void @__omp_offloading_fe00_510022__QQmain_l12..omp_par(i32 %0, ptr %1) #2 {
omp_loop.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !4
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc, align 4
  %4 = load i64, ptr %loadgep_, align 8
  %5 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %6 = sext i32 %5 to i64
  %7 = add i64 %4, %6
  store i64 %7, ptr %loadgep_, align 8
  %8 = load double, ptr %loadgep_2, align 8
  %9 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %10 = sext i32 %9 to i64
  %11 = sub nsw i64 %10, 1
  %12 = mul nsw i64 %11, 1
  %13 = mul nsw i64 %12, 1
  %14 = add nsw i64 %13, 0
  %15 = getelementptr double, ptr %loadgep_4, i64 %14
  %16 = load double, ptr %15, align 8
  %17 = fcmp contract olt double %8, %16
  %18 = select i1 %17, double %8, double %16
  store double %18, ptr %loadgep_2, align 8
  %19 = load i32, ptr %loadgep_6, align 4
  %20 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %21 = sext i32 %20 to i64
  %22 = sub nsw i64 %21, 1
  %23 = mul nsw i64 %22, 1
  %24 = mul nsw i64 %23, 1
  %25 = add nsw i64 %24, 0
  %26 = getelementptr double, ptr %loadgep_4, i64 %25
  %27 = load double, ptr %26, align 8
  %28 = call i32 @llvm.fptosi.sat.i32.f64(double %27)
  %29 = icmp sgt i32 %19, %28
  %30 = select i1 %29, i32 %19, i32 %28
  store i32 %30, ptr %loadgep_6, align 4
  br label %omp.region.cont15

omp.region.cont15:                                ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont15
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fptosi.sat.i32.f64(double) #5

define internal void @"__omp_offloading_fe00_510022__QQmain_l12_omp$reduction$reduction_func"(ptr noundef %0, ptr noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store ptr %1, ptr %.addr1, align 8
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %4 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [3 x ptr], ptr %2, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i64, ptr %7, align 8
  %9 = load i64, ptr %5, align 8
  %10 = add i64 %8, %9
  store i64 %10, ptr %7, align 8
  %11 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 1
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds [3 x ptr], ptr %2, i64 0, i64 1
  %14 = load ptr, ptr %13, align 8
  %15 = load double, ptr %14, align 8
  %16 = load double, ptr %12, align 8
  %17 = call contract double @llvm.minnum.f64(double %15, double %16)
  store double %17, ptr %14, align 8
  %18 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 2
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds [3 x ptr], ptr %2, i64 0, i64 2
  %21 = load ptr, ptr %20, align 8
  %22 = load i32, ptr %21, align 4
  %23 = load i32, ptr %19, align 4
  %24 = call i32 @llvm.smax.i32(i32 %22, i32 %23)
  store i32 %24, ptr %21, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.minnum.f64(double, double) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #5

define internal void @_omp_reduction_shuffle_and_reduce_func(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i16, align 2
  %.addr2 = alloca i16, align 2
  %.addr3 = alloca i16, align 2
  %.omp.reduction.remote_reduce_list = alloca [3 x ptr], align 8
  %.omp.reduction.element = alloca i64, align 8
  %.omp.reduction.element4 = alloca double, align 8
  %.omp.reduction.element5 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i16 %1, ptr %.addr1, align 2
  store i16 %2, ptr %.addr2, align 2
  store i16 %3, ptr %.addr3, align 2
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i16, ptr %.addr1, align 2
  %6 = load i16, ptr %.addr2, align 2
  %7 = load i16, ptr %.addr3, align 2
  %8 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %11 = getelementptr i64, ptr %9, i64 1
  %12 = load i64, ptr %9, align 8
  %13 = call i32 @__kmpc_get_warp_size()
  %14 = trunc i32 %13 to i16
  %15 = call i64 @__kmpc_shuffle_int64(i64 %12, i16 %6, i16 %14)
  store i64 %15, ptr %.omp.reduction.element, align 8
  %16 = getelementptr i64, ptr %9, i64 1
  %17 = getelementptr i64, ptr %.omp.reduction.element, i64 1
  store ptr %.omp.reduction.element, ptr %10, align 8
  %18 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 1
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 1
  %21 = getelementptr double, ptr %19, i64 1
  %22 = load i64, ptr %19, align 8
  %23 = call i32 @__kmpc_get_warp_size()
  %24 = trunc i32 %23 to i16
  %25 = call i64 @__kmpc_shuffle_int64(i64 %22, i16 %6, i16 %24)
  store i64 %25, ptr %.omp.reduction.element4, align 8
  %26 = getelementptr i64, ptr %19, i64 1
  %27 = getelementptr i64, ptr %.omp.reduction.element4, i64 1
  store ptr %.omp.reduction.element4, ptr %20, align 8
  %28 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 2
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 2
  %31 = getelementptr i32, ptr %29, i64 1
  %32 = load i32, ptr %29, align 4
  %33 = call i32 @__kmpc_get_warp_size()
  %34 = trunc i32 %33 to i16
  %35 = call i32 @__kmpc_shuffle_int32(i32 %32, i16 %6, i16 %34)
  store i32 %35, ptr %.omp.reduction.element5, align 4
  %36 = getelementptr i32, ptr %29, i64 1
  %37 = getelementptr i32, ptr %.omp.reduction.element5, i64 1
  store ptr %.omp.reduction.element5, ptr %30, align 8
  %38 = icmp eq i16 %7, 0
  %39 = icmp eq i16 %7, 1
  %40 = icmp ult i16 %5, %6
  %41 = and i1 %39, %40
  %42 = icmp eq i16 %7, 2
  %43 = and i16 %5, 1
  %44 = icmp eq i16 %43, 0
  %45 = and i1 %42, %44
  %46 = icmp sgt i16 %6, 0
  %47 = and i1 %45, %46
  %48 = or i1 %38, %41
  %49 = or i1 %48, %47
  br i1 %49, label %then, label %else

then:                                             ; preds = %entry
  call void @"__omp_offloading_fe00_510022__QQmain_l12_omp$reduction$reduction_func"(ptr %4, ptr %.omp.reduction.remote_reduce_list) #4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %50 = icmp eq i16 %7, 1
  %51 = icmp uge i16 %5, %6
  %52 = and i1 %50, %51
  br i1 %52, label %then6, label %else7

then6:                                            ; preds = %ifcont
  %53 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %54 = load ptr, ptr %53, align 8
  %55 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 0
  %56 = load ptr, ptr %55, align 8
  %57 = load i64, ptr %54, align 8
  store i64 %57, ptr %56, align 8
  %58 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 1
  %59 = load ptr, ptr %58, align 8
  %60 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 1
  %61 = load ptr, ptr %60, align 8
  %62 = load double, ptr %59, align 8
  store double %62, ptr %61, align 8
  %63 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 2
  %64 = load ptr, ptr %63, align 8
  %65 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 2
  %66 = load ptr, ptr %65, align 8
  %67 = load i32, ptr %64, align 4
  store i32 %67, ptr %66, align 4
  br label %ifcont8

else7:                                            ; preds = %ifcont
  br label %ifcont8

ifcont8:                                          ; preds = %else7, %then6
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_warp_size() #4

declare i64 @__kmpc_shuffle_int64(i64, i16, i16)

declare i32 @__kmpc_shuffle_int32(i32, i16, i16)

define internal void @_omp_reduction_inter_warp_copy_func(ptr noundef %0, i32 noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.cnt.addr = alloca i32, align 4
  %.cnt.addr6 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_lane_id = and i32 %3, 31
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_warp_id = ashr i32 %4, 5
  %5 = load ptr, ptr %.addr, align 8
  store i32 0, ptr %.cnt.addr, align 4
  br label %precond

precond:                                          ; preds = %ifcont5, %entry
  %6 = load i32, ptr %.cnt.addr, align 4
  %7 = icmp ult i32 %6, 2
  br i1 %7, label %body, label %exit

body:                                             ; preds = %precond
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num)
  %warp_master = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master, label %then, label %else

then:                                             ; preds = %body
  %8 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr i32, ptr %9, i32 %6
  %11 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %12 = load i32, ptr %10, align 4
  store volatile i32 %12, ptr addrspace(3) %11, align 4
  br label %ifcont

else:                                             ; preds = %body
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num2)
  %13 = load i32, ptr %.addr1, align 4
  %is_active_thread = icmp ult i32 %2, %13
  br i1 %is_active_thread, label %then3, label %else4

then3:                                            ; preds = %ifcont
  %14 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %15 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 0
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr i32, ptr %16, i32 %6
  %18 = load volatile i32, ptr addrspace(3) %14, align 4
  store i32 %18, ptr %17, align 4
  br label %ifcont5

else4:                                            ; preds = %ifcont
  br label %ifcont5

ifcont5:                                          ; preds = %else4, %then3
  %19 = add nsw i32 %6, 1
  store i32 %19, ptr %.cnt.addr, align 4
  br label %precond

exit:                                             ; preds = %precond
  store i32 0, ptr %.cnt.addr6, align 4
  br label %precond7

precond7:                                         ; preds = %ifcont18, %exit
  %20 = load i32, ptr %.cnt.addr6, align 4
  %21 = icmp ult i32 %20, 2
  br i1 %21, label %body8, label %exit19

body8:                                            ; preds = %precond7
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num9)
  %warp_master10 = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master10, label %then11, label %else12

then11:                                           ; preds = %body8
  %22 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 1
  %23 = load ptr, ptr %22, align 8
  %24 = getelementptr i32, ptr %23, i32 %20
  %25 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %26 = load i32, ptr %24, align 4
  store volatile i32 %26, ptr addrspace(3) %25, align 4
  br label %ifcont13

else12:                                           ; preds = %body8
  br label %ifcont13

ifcont13:                                         ; preds = %else12, %then11
  %omp_global_thread_num14 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num14)
  %27 = load i32, ptr %.addr1, align 4
  %is_active_thread15 = icmp ult i32 %2, %27
  br i1 %is_active_thread15, label %then16, label %else17

then16:                                           ; preds = %ifcont13
  %28 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %29 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 1
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr i32, ptr %30, i32 %20
  %32 = load volatile i32, ptr addrspace(3) %28, align 4
  store i32 %32, ptr %31, align 4
  br label %ifcont18

else17:                                           ; preds = %ifcont13
  br label %ifcont18

ifcont18:                                         ; preds = %else17, %then16
  %33 = add nsw i32 %20, 1
  store i32 %33, ptr %.cnt.addr6, align 4
  br label %precond7

exit19:                                           ; preds = %precond7
  %omp_global_thread_num20 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num20)
  %warp_master21 = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master21, label %then22, label %else23

then22:                                           ; preds = %exit19
  %34 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 2
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %37 = load i32, ptr %35, align 4
  store volatile i32 %37, ptr addrspace(3) %36, align 4
  br label %ifcont24

else23:                                           ; preds = %exit19
  br label %ifcont24

ifcont24:                                         ; preds = %else23, %then22
  %omp_global_thread_num25 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num25)
  %38 = load i32, ptr %.addr1, align 4
  %is_active_thread26 = icmp ult i32 %2, %38
  br i1 %is_active_thread26, label %then27, label %else28

then27:                                           ; preds = %ifcont24
  %39 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %40 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 2
  %41 = load ptr, ptr %40, align 8
  %42 = load volatile i32, ptr addrspace(3) %39, align 4
  store i32 %42, ptr %41, align 4
  br label %ifcont29

else28:                                           ; preds = %ifcont24
  br label %ifcont29

ifcont29:                                         ; preds = %else28, %then27
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() #4

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #6

declare i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr, i64, ptr, ptr, ptr)

define internal void @"__omp_offloading_fe00_510022__QQmain_l12_omp$reduction$reduction_func1"(ptr noundef %0, ptr noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store ptr %1, ptr %.addr1, align 8
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %4 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [3 x ptr], ptr %2, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i64, ptr %7, align 8
  %9 = load i64, ptr %5, align 8
  %10 = add i64 %8, %9
  store i64 %10, ptr %7, align 8
  %11 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 1
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds [3 x ptr], ptr %2, i64 0, i64 1
  %14 = load ptr, ptr %13, align 8
  %15 = load double, ptr %14, align 8
  %16 = load double, ptr %12, align 8
  %17 = call contract double @llvm.minnum.f64(double %15, double %16)
  store double %17, ptr %14, align 8
  %18 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 2
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds [3 x ptr], ptr %2, i64 0, i64 2
  %21 = load ptr, ptr %20, align 8
  %22 = load i32, ptr %21, align 4
  %23 = load i32, ptr %19, align 4
  %24 = call i32 @llvm.smax.i32(i32 %22, i32 %23)
  store i32 %24, ptr %21, align 4
  ret void
}

define internal void @_omp_reduction_shuffle_and_reduce_func2(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i16, align 2
  %.addr2 = alloca i16, align 2
  %.addr3 = alloca i16, align 2
  %.omp.reduction.remote_reduce_list = alloca [3 x ptr], align 8
  %.omp.reduction.element = alloca i64, align 8
  %.omp.reduction.element4 = alloca double, align 8
  %.omp.reduction.element5 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i16 %1, ptr %.addr1, align 2
  store i16 %2, ptr %.addr2, align 2
  store i16 %3, ptr %.addr3, align 2
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i16, ptr %.addr1, align 2
  %6 = load i16, ptr %.addr2, align 2
  %7 = load i16, ptr %.addr3, align 2
  %8 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %11 = getelementptr i64, ptr %9, i64 1
  %12 = load i64, ptr %9, align 8
  %13 = call i32 @__kmpc_get_warp_size()
  %14 = trunc i32 %13 to i16
  %15 = call i64 @__kmpc_shuffle_int64(i64 %12, i16 %6, i16 %14)
  store i64 %15, ptr %.omp.reduction.element, align 8
  %16 = getelementptr i64, ptr %9, i64 1
  %17 = getelementptr i64, ptr %.omp.reduction.element, i64 1
  store ptr %.omp.reduction.element, ptr %10, align 8
  %18 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 1
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 1
  %21 = getelementptr double, ptr %19, i64 1
  %22 = load i64, ptr %19, align 8
  %23 = call i32 @__kmpc_get_warp_size()
  %24 = trunc i32 %23 to i16
  %25 = call i64 @__kmpc_shuffle_int64(i64 %22, i16 %6, i16 %24)
  store i64 %25, ptr %.omp.reduction.element4, align 8
  %26 = getelementptr i64, ptr %19, i64 1
  %27 = getelementptr i64, ptr %.omp.reduction.element4, i64 1
  store ptr %.omp.reduction.element4, ptr %20, align 8
  %28 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 2
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 2
  %31 = getelementptr i32, ptr %29, i64 1
  %32 = load i32, ptr %29, align 4
  %33 = call i32 @__kmpc_get_warp_size()
  %34 = trunc i32 %33 to i16
  %35 = call i32 @__kmpc_shuffle_int32(i32 %32, i16 %6, i16 %34)
  store i32 %35, ptr %.omp.reduction.element5, align 4
  %36 = getelementptr i32, ptr %29, i64 1
  %37 = getelementptr i32, ptr %.omp.reduction.element5, i64 1
  store ptr %.omp.reduction.element5, ptr %30, align 8
  %38 = icmp eq i16 %7, 0
  %39 = icmp eq i16 %7, 1
  %40 = icmp ult i16 %5, %6
  %41 = and i1 %39, %40
  %42 = icmp eq i16 %7, 2
  %43 = and i16 %5, 1
  %44 = icmp eq i16 %43, 0
  %45 = and i1 %42, %44
  %46 = icmp sgt i16 %6, 0
  %47 = and i1 %45, %46
  %48 = or i1 %38, %41
  %49 = or i1 %48, %47
  br i1 %49, label %then, label %else

then:                                             ; preds = %entry
  call void @"__omp_offloading_fe00_510022__QQmain_l12_omp$reduction$reduction_func1"(ptr %4, ptr %.omp.reduction.remote_reduce_list) #4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %50 = icmp eq i16 %7, 1
  %51 = icmp uge i16 %5, %6
  %52 = and i1 %50, %51
  br i1 %52, label %then6, label %else7

then6:                                            ; preds = %ifcont
  %53 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %54 = load ptr, ptr %53, align 8
  %55 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 0
  %56 = load ptr, ptr %55, align 8
  %57 = load i64, ptr %54, align 8
  store i64 %57, ptr %56, align 8
  %58 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 1
  %59 = load ptr, ptr %58, align 8
  %60 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 1
  %61 = load ptr, ptr %60, align 8
  %62 = load double, ptr %59, align 8
  store double %62, ptr %61, align 8
  %63 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 2
  %64 = load ptr, ptr %63, align 8
  %65 = getelementptr inbounds [3 x ptr], ptr %4, i64 0, i64 2
  %66 = load ptr, ptr %65, align 8
  %67 = load i32, ptr %64, align 4
  store i32 %67, ptr %66, align 4
  br label %ifcont8

else7:                                            ; preds = %ifcont
  br label %ifcont8

ifcont8:                                          ; preds = %else7, %then6
  ret void
}

define internal void @_omp_reduction_inter_warp_copy_func3(ptr noundef %0, i32 noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.cnt.addr = alloca i32, align 4
  %.cnt.addr6 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_lane_id = and i32 %3, 31
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_warp_id = ashr i32 %4, 5
  %5 = load ptr, ptr %.addr, align 8
  store i32 0, ptr %.cnt.addr, align 4
  br label %precond

precond:                                          ; preds = %ifcont5, %entry
  %6 = load i32, ptr %.cnt.addr, align 4
  %7 = icmp ult i32 %6, 2
  br i1 %7, label %body, label %exit

body:                                             ; preds = %precond
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num)
  %warp_master = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master, label %then, label %else

then:                                             ; preds = %body
  %8 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr i32, ptr %9, i32 %6
  %11 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %12 = load i32, ptr %10, align 4
  store volatile i32 %12, ptr addrspace(3) %11, align 4
  br label %ifcont

else:                                             ; preds = %body
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num2)
  %13 = load i32, ptr %.addr1, align 4
  %is_active_thread = icmp ult i32 %2, %13
  br i1 %is_active_thread, label %then3, label %else4

then3:                                            ; preds = %ifcont
  %14 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %15 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 0
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr i32, ptr %16, i32 %6
  %18 = load volatile i32, ptr addrspace(3) %14, align 4
  store i32 %18, ptr %17, align 4
  br label %ifcont5

else4:                                            ; preds = %ifcont
  br label %ifcont5

ifcont5:                                          ; preds = %else4, %then3
  %19 = add nsw i32 %6, 1
  store i32 %19, ptr %.cnt.addr, align 4
  br label %precond

exit:                                             ; preds = %precond
  store i32 0, ptr %.cnt.addr6, align 4
  br label %precond7

precond7:                                         ; preds = %ifcont18, %exit
  %20 = load i32, ptr %.cnt.addr6, align 4
  %21 = icmp ult i32 %20, 2
  br i1 %21, label %body8, label %exit19

body8:                                            ; preds = %precond7
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num9)
  %warp_master10 = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master10, label %then11, label %else12

then11:                                           ; preds = %body8
  %22 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 1
  %23 = load ptr, ptr %22, align 8
  %24 = getelementptr i32, ptr %23, i32 %20
  %25 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %26 = load i32, ptr %24, align 4
  store volatile i32 %26, ptr addrspace(3) %25, align 4
  br label %ifcont13

else12:                                           ; preds = %body8
  br label %ifcont13

ifcont13:                                         ; preds = %else12, %then11
  %omp_global_thread_num14 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num14)
  %27 = load i32, ptr %.addr1, align 4
  %is_active_thread15 = icmp ult i32 %2, %27
  br i1 %is_active_thread15, label %then16, label %else17

then16:                                           ; preds = %ifcont13
  %28 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %29 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 1
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr i32, ptr %30, i32 %20
  %32 = load volatile i32, ptr addrspace(3) %28, align 4
  store i32 %32, ptr %31, align 4
  br label %ifcont18

else17:                                           ; preds = %ifcont13
  br label %ifcont18

ifcont18:                                         ; preds = %else17, %then16
  %33 = add nsw i32 %20, 1
  store i32 %33, ptr %.cnt.addr6, align 4
  br label %precond7

exit19:                                           ; preds = %precond7
  %omp_global_thread_num20 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num20)
  %warp_master21 = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master21, label %then22, label %else23

then22:                                           ; preds = %exit19
  %34 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 2
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %37 = load i32, ptr %35, align 4
  store volatile i32 %37, ptr addrspace(3) %36, align 4
  br label %ifcont24

else23:                                           ; preds = %exit19
  br label %ifcont24

ifcont24:                                         ; preds = %else23, %then22
  %omp_global_thread_num25 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num25)
  %38 = load i32, ptr %.addr1, align 4
  %is_active_thread26 = icmp ult i32 %2, %38
  br i1 %is_active_thread26, label %then27, label %else28

then27:                                           ; preds = %ifcont24
  %39 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %40 = getelementptr inbounds [3 x ptr], ptr %5, i64 0, i64 2
  %41 = load ptr, ptr %40, align 8
  %42 = load volatile i32, ptr addrspace(3) %39, align 4
  store i32 %42, ptr %41, align 4
  br label %ifcont29

else28:                                           ; preds = %ifcont24
  br label %ifcont29

ifcont29:                                         ; preds = %else28, %then27
  ret void
}

; Function Attrs: nounwind
declare ptr @__kmpc_reduction_get_fixed_buffer() #4

define internal void @_omp_reduction_list_to_global_copy_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %3 = load ptr, ptr %.addr2, align 8
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i32, ptr %.addr1, align 4
  %6 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %8, i32 0, i32 0
  %10 = load i64, ptr %7, align 8
  store i64 %10, ptr %9, align 8
  %11 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 1
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %14 = getelementptr inbounds %struct._globalized_locals_ty, ptr %13, i32 0, i32 1
  %15 = load double, ptr %12, align 8
  store double %15, ptr %14, align 8
  %16 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 2
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %19 = getelementptr inbounds %struct._globalized_locals_ty, ptr %18, i32 0, i32 2
  %20 = load i32, ptr %17, align 4
  store i32 %20, ptr %19, align 4
  ret void
}

define internal void @_omp_reduction_list_to_global_reduce_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  %.omp.reduction.red_list = alloca [3 x ptr], align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %3 = load ptr, ptr %.addr, align 8
  %4 = load i32, ptr %.addr1, align 4
  %5 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  %6 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %7 = getelementptr inbounds %struct._globalized_locals_ty, ptr %6, i32 0, i32 0
  store ptr %7, ptr %5, align 8
  %8 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 1
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %10 = getelementptr inbounds %struct._globalized_locals_ty, ptr %9, i32 0, i32 1
  store ptr %10, ptr %8, align 8
  %11 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 2
  %12 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %13 = getelementptr inbounds %struct._globalized_locals_ty, ptr %12, i32 0, i32 2
  store ptr %13, ptr %11, align 8
  %14 = load ptr, ptr %.addr2, align 8
  call void @"__omp_offloading_fe00_510022__QQmain_l12_omp$reduction$reduction_func1"(ptr %.omp.reduction.red_list, ptr %14) #4
  ret void
}

define internal void @_omp_reduction_global_to_list_copy_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %3 = load ptr, ptr %.addr2, align 8
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i32, ptr %.addr1, align 4
  %6 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %8, i32 0, i32 0
  %10 = load i64, ptr %9, align 8
  store i64 %10, ptr %7, align 8
  %11 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 1
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %14 = getelementptr inbounds %struct._globalized_locals_ty, ptr %13, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  store double %15, ptr %12, align 8
  %16 = getelementptr inbounds [3 x ptr], ptr %3, i64 0, i64 2
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %19 = getelementptr inbounds %struct._globalized_locals_ty, ptr %18, i32 0, i32 2
  %20 = load i32, ptr %19, align 4
  store i32 %20, ptr %17, align 4
  ret void
}

define internal void @_omp_reduction_global_to_list_reduce_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  %.omp.reduction.red_list = alloca [3 x ptr], align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %3 = load ptr, ptr %.addr, align 8
  %4 = load i32, ptr %.addr1, align 4
  %5 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  %6 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %7 = getelementptr inbounds %struct._globalized_locals_ty, ptr %6, i32 0, i32 0
  store ptr %7, ptr %5, align 8
  %8 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 1
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %10 = getelementptr inbounds %struct._globalized_locals_ty, ptr %9, i32 0, i32 1
  store ptr %10, ptr %8, align 8
  %11 = getelementptr inbounds [3 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 2
  %12 = getelementptr inbounds %struct._globalized_locals_ty, ptr %3, i32 %4
  %13 = getelementptr inbounds %struct._globalized_locals_ty, ptr %12, i32 0, i32 2
  store ptr %13, ptr %11, align 8
  %14 = load ptr, ptr %.addr2, align 8
  call void @"__omp_offloading_fe00_510022__QQmain_l12_omp$reduction$reduction_func1"(ptr %14, ptr %.omp.reduction.red_list) #4
  ret void
}

declare i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr, ptr, i32, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr)

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8) #7

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #7

attributes #0 = { "target-features"="+sm_90" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nounwind "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #4 = { nounwind }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nounwind }
attributes #7 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 8}
!5 = !{i64 4}
